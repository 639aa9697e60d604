import type { QuizView } from "../api/protocol.ts";
import { AnswerPads } from "./AnswerPads.tsx";
import { Clock } from "./Clock.tsx";
import { Entrants, Standing } from "./Entrants.tsx";
import { Emblem, Portrait } from "./Portrait.tsx";
import { AnswerSheet, Question } from "./Questions.tsx";
import { tint, useStage, variables } from "./room.ts";
import { useAnswering } from "./useAnswering.ts";
import { useFittedText } from "./useFittedText.ts";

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

/** The first question that some crew has still to answer. */
function slotOf({ entrants, questions }: QuizView): number {
  const answers = entrants.filter(({ expected }) => expected > 0).map((each) => each.answers);
  return Math.min(questions.length - 1, ...answers);
}

export function QuizPanel(props: { quiz: QuizView }) {
  const [quiz, send] = useAnswering(props.quiz);
  const { t, settings, acting } = useStage();
  const revealed = quiz.step === "revealed";
  const rush = settings.quizMode === "time-rush";
  const racing = rush && !revealed && !settings.oneScreen;
  const slot = slotOf(quiz);
  const body = useFittedText(`${quiz.step} ${settings.oneScreen && slot}`);
  const count = quiz.questions.length;
  const question = quiz.questions[slot];
  const kind = t(racing || !question ? "common:quizMode.time-rush" : `quiz.kind.${question.kind}`);
  const task = rush && !racing ? t("quiz.step", { number: slot + 1, count, kind }) : kind;
  return (
    <section className="quiz panel" aria-label={t("quiz.title")}>
      <div className="quiz-tab">
        {quiz.timer && !revealed && <Clock timer={quiz.timer} />}
        {revealed ? t("quiz.answer", { count }) : task}
      </div>
      <div className="quiz-body" ref={body}>
        {racing && <Race quiz={quiz} />}
        {rush && revealed && <AnswerSheet questions={quiz.questions} />}
        {!racing && !(rush && revealed) && question && <Question question={question} />}
      </div>
      {acting && !revealed ? (
        <AnswerPads quiz={quiz} slot={slot} send={send} />
      ) : (
        !racing && <Entrants quiz={quiz} />
      )}
    </section>
  );
}
