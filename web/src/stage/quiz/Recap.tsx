import type { QuestionView } from "../../api/protocol.ts";
import { useStage } from "../data/room.ts";
import { useFittedText } from "../parts/useFittedText.ts";
import { AnswerSheet, Question } from "./Questions.tsx";

/** The common questions of a together round, for a teacher who has paused to talk about them. */
export function Recap({ questions }: { questions: QuestionView[] }) {
  const { t } = useStage();
  const count = questions.length;
  const body = useFittedText(questions.map(({ text }) => text).join());
  const [only] = questions;
  return (
    <section className="quiz panel" aria-label={t("quiz.title")}>
      <div className="quiz-tab">{t("quiz.answer", { count })}</div>
      <div className="quiz-body" ref={body}>
        {count === 1 && only ? <Question question={only} /> : <AnswerSheet questions={questions} />}
      </div>
    </section>
  );
}
