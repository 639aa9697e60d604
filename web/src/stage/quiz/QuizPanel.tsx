import type { QuizView } from "../../api/protocol.ts";
import { askedIn } from "../../ui/slots.ts";
import { tint, useStage, variables } from "../data/room.ts";
import { Clock, useTimeUp } from "../parts/Clock.tsx";
import { Emblem, Portrait } from "../parts/Portrait.tsx";
import { useFittedText } from "../parts/useFittedText.ts";
import { AnswerPads } from "./AnswerPads.tsx";
import { Entrants, Standing } from "./Entrants.tsx";
import { AnswerSheet, Question } from "./Questions.tsx";
import { useAnswering } from "./useAnswering.ts";

/** Pupils take Time Rush at their own speed, so the stage shows the race and not the questions. */
function Race({ quiz }: { quiz: QuizView }) {
  const { t, view, crewName } = useStage();
  return (
    <>
      <h2 className="question">{t("quiz.rush", { count: askedIn(quiz).length })}</h2>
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

/** The place of the first question that some crew has still to answer. */
function placeIn(quiz: QuizView): number {
  const answers = quiz.entrants.filter(({ expected }) => expected > 0).map((each) => each.answers);
  return Math.min(askedIn(quiz).length - 1, ...answers);
}

function allIn(quiz: QuizView): QuizView {
  return { ...quiz, entrants: quiz.entrants.map((each) => ({ ...each, answers: each.expected })) };
}

export function QuizPanel(props: { quiz: QuizView }) {
  const { t, settings, acting } = useStage();
  const timeUp = useTimeUp(props.quiz.timer) && !settings.oneScreen;
  const [quiz, send] = useAnswering(timeUp ? allIn(props.quiz) : props.quiz);
  const revealed = quiz.step === "revealed";
  const rush = settings.quizMode === "time-rush";
  const racing = rush && !revealed && !settings.oneScreen;
  const asked = askedIn(quiz);
  const place = placeIn(quiz);
  const count = asked.length;
  const body = useFittedText(`${quiz.step} ${count} ${settings.oneScreen && place}`);
  const question = asked[place]?.question;
  const kind = t(racing || !question ? "common:quizMode.time-rush" : `quiz.kind.${question.kind}`);
  const task = rush && !racing ? t("quiz.step", { number: place + 1, count, kind }) : kind;
  return (
    <section className="quiz panel" aria-label={t("quiz.title")}>
      <div className="quiz-tab">
        {quiz.timer && !revealed && <Clock timer={quiz.timer} />}
        {revealed ? t("quiz.answer", { count }) : timeUp ? t("quiz.lastAnswers") : task}
      </div>
      <div className="quiz-body" ref={body}>
        {racing && <Race quiz={quiz} />}
        {rush && revealed && <AnswerSheet questions={asked.map((each) => each.question)} />}
        {!racing && !(rush && revealed) && question && <Question question={question} />}
      </div>
      {acting && !revealed ? (
        <AnswerPads quiz={quiz} place={place} send={send} />
      ) : (
        !racing && <Entrants quiz={quiz} />
      )}
    </section>
  );
}
