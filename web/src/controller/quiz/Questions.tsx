import { CircleCheck, LoaderCircle } from "lucide-react";
import { Fragment, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MyAnswer, QuizView } from "../../api/protocol.ts";
import { Prose } from "../../ui/Prose.tsx";
import { Heading } from "../Heading.tsx";
import { useSeat } from "../seat.ts";
import { AnswerForm } from "./AnswerForm.tsx";
import { Given, QuestionText } from "./parts.tsx";

/** Steps through a quiz at the pupil's own speed. An answer on its way counts as given. */
export function Questions({ quiz }: { quiz: QuizView }) {
  const { t } = useTranslation("controller");
  const { send } = useSeat();
  const [sent, setSent] = useState<Record<number, MyAnswer | undefined>>({});
  const answer = async (slot: number, given: MyAnswer) => {
    setSent((before) => ({ ...before, [slot]: given }));
    const stored = await send({ type: "answer", quiz: quiz.id, slot, ...given });
    if (!stored) setSent((before) => ({ ...before, [slot]: undefined }));
  };
  const { questions } = quiz;
  const answers = questions.map(({ mine }, slot) => mine ?? sent[slot]);
  const slot = answers.indexOf(undefined);
  const question = questions[slot];
  if (!question) return <Answered quiz={quiz} answers={answers} />;
  return (
    <Fragment key={slot}>
      {questions.length > 1 && (
        <p className="progress">
          {t("quiz.progress", { number: slot + 1, count: questions.length })}
          {[...questions.keys()].map((each) => (
            <i key={each} className={each <= slot ? "reached" : undefined} />
          ))}
        </p>
      )}
      <QuestionText question={question} />
      <AnswerForm
        asking={`quiz ${quiz.id} ${slot}`}
        question={question}
        answer={(given) => answer(slot, given)}
      />
    </Fragment>
  );
}

function Answered({ quiz, answers }: { quiz: QuizView; answers: (MyAnswer | undefined)[] }) {
  const { t } = useTranslation("controller");
  const { questions, entrants } = quiz;
  const count = questions.length;
  const saved = questions.every(({ mine }) => mine);
  const [question] = questions;
  const [answer] = answers;
  const waiting = entrants.some((entrant) => entrant.answers < entrant.expected);
  return (
    <div className="middle">
      {saved ? <CircleCheck className="stamp pop" /> : <LoaderCircle className="stamp spin" />}
      <Heading key={String(saved)}>{t(saved ? "quiz.saved" : "quiz.sending", { count })}</Heading>
      {count === 1 && question && answer && (
        <section className="card stack">
          <p dir="auto">
            <Prose text={question.text} />
          </p>
          <Given question={question} answer={answer} />
        </section>
      )}
      {saved && waiting && <p className="waiting">{t("quiz.waiting")}</p>}
    </div>
  );
}
