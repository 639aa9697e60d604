import { BellRing, Bot, Check, Gift, Hourglass } from "lucide-react";
import type { Entrant, QuizView } from "../api/protocol.ts";
import { Clock } from "./Clock.tsx";
import { Figure } from "./Figure.tsx";
import { Emblem, Portrait } from "./Portrait.tsx";
import { AnswerSheet, Question } from "./Questions.tsx";
import { tint, useStage, variables } from "./room.ts";
import { useFittedText } from "./useFittedText.ts";

/** How far a crew has got, or what it won.   */
function Standing({ entrant, quiz }: { entrant: Entrant; quiz: QuizView }) {
  const { t, settings } = useStage();
  const { answers, expected, reward } = entrant;
  if (reward) {
    return (
      <Figure name="reward" icon={Gift} label={t(`common:reward.${reward}`)}>
        {t(`quiz.reward.${reward}`)}
      </Figure>
    );
  }
  if (settings.quizMode === "buzz") {
    if (entrant.lockedOut) return <Hourglass role="img" aria-label={t("quiz.waiting")} />;
    const buzzed = quiz.step === "buzzed" && quiz.buzzer?.crew === entrant.crew;
    return buzzed && <BellRing role="img" aria-label={t("quiz.buzzed")} />;
  }
  if (expected === 0) return <Bot role="img" aria-label={t("common:bot")} />;
  if (answers >= expected) return <Check role="img" aria-label={t("quiz.ready")} />;
  return <span>{t("quiz.progress", { answers, expected })}</span>;
}

function Entrants({ quiz }: { quiz: QuizView }) {
  const { view, crewName } = useStage();
  // The reveal names only the crews that won something, so that nobody is pointed out as wrong.
  const named = quiz.entrants.filter(({ reward }) => reward || quiz.step !== "revealed");
  return (
    <ul className="entrants">
      {named.map((entrant) => {
        const buzzed = quiz.step === "buzzed" && quiz.buzzer?.crew === entrant.crew;
        return (
          <li
            key={entrant.crew}
            style={tint(entrant.crew, view)}
            data-lit={buzzed || !!entrant.reward}
          >
            <Emblem piece={entrant.crew} size="1.3em" />
            <span className="entrant-name">{crewName(entrant.crew)}</span>
            <Standing entrant={entrant} quiz={quiz} />
          </li>
        );
      })}
    </ul>
  );
}

/** Pupils take Time Rush at their own speed, so the stage shows the race and not the questions. */
function Race({ quiz }: { quiz: QuizView }) {
  const { t, view, crewName } = useStage();
  return (
    <>
      <h2 className="question">{t("quiz.rush", { count: quiz.questions.length })}</h2>
      <ul className="race">
        {quiz.entrants.map((entrant) => (
          <li key={entrant.crew} style={tint(entrant.crew, view)}>
            <Emblem piece={entrant.crew} />
            {crewName(entrant.crew)}
            <div
              className="meter"
              style={variables({ share: entrant.answers / (entrant.expected || 1) })}
            >
              <Portrait piece={entrant.crew} size="2em" />
            </div>
            <Standing entrant={entrant} quiz={quiz} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function QuizPanel({ quiz }: { quiz: QuizView }) {
  const { t, settings } = useStage();
  const revealed = quiz.step === "revealed";
  const rush = settings.quizMode === "time-rush";
  const body = useFittedText(quiz.step);
  const [first] = quiz.questions;
  const task = t(rush || !first ? "common:quizMode.time-rush" : `quiz.kind.${first.kind}`);
  return (
    <section className="quiz panel" aria-label={t("quiz.title")}>
      <div className="quiz-tab">
        {quiz.timer && !revealed && <Clock timer={quiz.timer} />}
        {revealed ? t("quiz.answer", { count: quiz.questions.length }) : task}
      </div>
      <div className="quiz-body" ref={body}>
        {rush && (revealed ? <AnswerSheet questions={quiz.questions} /> : <Race quiz={quiz} />)}
        {!rush && first && <Question question={first} />}
      </div>
      {(!rush || revealed) && <Entrants quiz={quiz} />}
    </section>
  );
}
