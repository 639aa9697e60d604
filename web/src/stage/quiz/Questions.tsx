import { Check } from "lucide-react";
import type { QuestionView } from "../../api/protocol.ts";
import { worded } from "../../ui/choices.ts";
import { choiceColours } from "../../ui/crews.ts";
import { Picture, Prose, withTolerance } from "../../ui/Prose.tsx";
import { letterOf, useStage, variables } from "../data/room.ts";
import { Chart } from "./Chart.tsx";

const shortQuestion = 120;

function Answers({ answers }: { answers: string[] }) {
  const { t } = useStage();
  return (
    <p className="answer">
      <Check role="img" aria-label={t("quiz.right")} />
      <span dir="auto">
        <Prose text={answers.join(" · ")} />
      </span>
    </p>
  );
}

function Explanation({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p className="explanation" dir="auto">
      <Prose text={text} />
    </p>
  );
}

export function Question({ question }: { question: QuestionView }) {
  const { t } = useStage();
  const { kind, text, picture, choices, key, chart } = question;
  const lettered = choices.map((choice, index) => ({
    choice: worded(kind, choice),
    letter: letterOf(index),
    colour: choiceColours[index % choiceColours.length],
    right: key?.choices.includes(index),
  }));
  return (
    <>
      <div className="asking" data-short={text.length < shortQuestion}>
        <h2 className="question" dir="auto">
          <Prose text={text} />
        </h2>
        <Picture picture={picture} />
      </div>
      {!chart && choices.length > 0 && (
        <ol className="choices">
          {lettered.map(({ choice, letter, colour, right }) => (
            <li key={letter} data-right={right} style={variables({ tint: `var(--${colour})` })}>
              <b>{letter}</b>
              <span dir="auto">
                <Prose text={choice} />
              </span>
              {right && <Check role="img" aria-label={t("quiz.right")} />}
            </li>
          ))}
        </ol>
      )}
      {key && choices.length === 0 && <Answers answers={withTolerance(key)} />}
      {chart && <Chart question={question} chart={chart} />}
      <Explanation text={key?.explanation} />
    </>
  );
}

/** Several questions, each beside its answer. */
export function AnswerSheet({ questions }: { questions: QuestionView[] }) {
  const { t } = useStage();
  const numbered = questions.map((question, index) => ({ ...question, number: index + 1 }));
  return (
    <ol className="answer-sheet">
      {numbered.map(({ number, kind, text, key, chart }) => (
        <li key={number}>
          <b>{number}</b>
          <p className="asked" dir="auto">
            <Prose text={text} />
          </p>
          <Answers answers={key ? withTolerance(key).map((answer) => worded(kind, answer)) : []} />
          {chart && <p className="sheet-count">{t("lead:right", { ...chart.columns[0] })}</p>}
          <Explanation text={key?.explanation} />
        </li>
      ))}
    </ol>
  );
}
