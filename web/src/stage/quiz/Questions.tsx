import { Check } from "lucide-react";
import type { QuestionView } from "../../api/protocol.ts";
import { worded } from "../../ui/choices.ts";
import { choiceColours } from "../../ui/crews.ts";
import { Picture, Prose, withTolerance } from "../../ui/Prose.tsx";
import { useStage, variables } from "../data/room.ts";

export const letterOf = (position: number) => String.fromCharCode(65 + position);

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

export function Question({
  question: { kind, text, picture, choices, key },
}: {
  question: QuestionView;
}) {
  const { t } = useStage();
  const lettered = choices.map((choice, index) => ({
    choice: worded(kind, choice),
    letter: letterOf(index),
    colour: choiceColours[index % choiceColours.length],
    right: key?.choices.includes(index),
  }));
  return (
    <>
      <h2 className="question" dir="auto">
        <Prose text={text} />
      </h2>
      <Picture picture={picture} />
      {choices.length > 0 && (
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
      <Explanation text={key?.explanation} />
    </>
  );
}

/** Time Rush's questions, each beside its answer. */
export function AnswerSheet({ questions }: { questions: QuestionView[] }) {
  const numbered = questions.map((question, index) => ({ ...question, number: index + 1 }));
  return (
    <ol className="answer-sheet">
      {numbered.map(({ number, kind, text, key }) => (
        <li key={number}>
          <b>{number}</b>
          <p className="asked" dir="auto">
            <Prose text={text} />
          </p>
          <Answers answers={key ? withTolerance(key).map((answer) => worded(kind, answer)) : []} />
          <Explanation text={key?.explanation} />
        </li>
      ))}
    </ol>
  );
}
