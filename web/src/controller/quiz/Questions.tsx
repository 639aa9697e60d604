import { CircleCheck, LoaderCircle } from "lucide-react";
import { Fragment, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Answer, MyAnswer, Pass, QuizView } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { askedIn } from "../../ui/slots.ts";
import { askingOf, useSeat } from "../seat.ts";
import { AnswerForm } from "./AnswerForm.tsx";
import { Given } from "./Late.tsx";
import { QuestionText } from "./parts.tsx";

const nothing: MyAnswer = { picked: [], typed: "" };

/** Steps through a quiz at the pupil's own speed. An answer on its way counts as given. */
export function Questions({ quiz }: { quiz: QuizView }) {
  const { t } = useTranslation("controller");
  const { send, settings, view } = useSeat();
  const [sent, setSent] = useState<Record<number, MyAnswer | undefined>>({});
  const give = async (move: Answer | Pass, given: MyAnswer) => {
    setSent((before) => ({ ...before, [move.slot]: given }));
    if (!(await send(move))) setSent((before) => ({ ...before, [move.slot]: undefined }));
  };
  const asked = askedIn(quiz);
  const answers = asked.map(({ slot, question }) => {
    return question.passed ? nothing : (question.mine ?? sent[slot]);
  });
  const place = answers.indexOf(undefined);
  const next = asked[place];
  if (!next) return <Answered quiz={quiz} answers={answers} />;
  const target = { quiz: quiz.id, slot: next.slot };
  return (
    <Fragment key={next.slot}>
      {asked.length > 1 && (
        <p className="progress">
          {t("quiz.progress", { number: place + 1, count: asked.length })}
          {asked.map(({ slot }) => (
            <i key={slot} className={slot <= next.slot ? "reached" : undefined} />
          ))}
        </p>
      )}
      <QuestionText question={next.question} />
      <AnswerForm
        asking={askingOf(target)}
        question={next.question}
        answer={(given) => give({ type: "answer", ...target, ...given }, given)}
      />
      {settings.quizMode === "time-rush" && !view.led && (
        <button
          type="button"
          className="link"
          onClick={() => give({ type: "pass", ...target }, nothing)}
        >
          {t("quiz.pass")}
        </button>
      )}
    </Fragment>
  );
}

function Answered({ quiz, answers }: { quiz: QuizView; answers: (MyAnswer | undefined)[] }) {
  const { t } = useTranslation("controller");
  const { entrants } = quiz;
  const questions = askedIn(quiz).map(({ question }) => question);
  const count = questions.length;
  const saved = questions.every(({ mine, passed }) => mine ?? passed);
  const [question] = questions;
  const [answer] = answers;
  const { led } = useSeat().view;
  const waiting = !led && entrants.some((entrant) => entrant.answers < entrant.expected);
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
