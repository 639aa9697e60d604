import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MyAnswer, QuestionView } from "../../api/protocol.ts";
import { promptsOf } from "../../ui/asking/arranging.ts";
import { Diagram } from "../../ui/asking/Diagram.tsx";
import { worded } from "../../ui/choices.ts";
import { Prose } from "../../ui/Prose.tsx";
import { ChoiceList, choiceStyle } from "../quiz/parts.tsx";

interface RowProps {
  question: QuestionView;
  part: number;
  position?: number;
  /** Stands in the place of a choice that is not there. */
  children?: ReactNode;
}

/** A part's prompt or number, and the choice that is in it. */
export function PartRow({ question, part, position = -1, children }: RowProps) {
  const prompt = question.rows?.[part];
  const choice = question.choices[position];
  return (
    <>
      {prompt === undefined ? (
        <b className="part-number">{part + 1}</b>
      ) : (
        <span className="part-prompt" dir="auto">
          <Prose text={prompt} />
        </span>
      )}{" "}
      {choice === undefined ? (
        children && <span className="part-gap">{children}</span>
      ) : (
        <span className="part-choice" dir="auto" style={choiceStyle(position)}>
          <Prose text={worded(question.kind, choice)} />
        </span>
      )}
    </>
  );
}

function PartList({ question, picked }: { question: QuestionView; picked: number[] }) {
  return (
    <ol className="parts">
      {[...promptsOf(question).keys()].map((part) => (
        <li key={part} className="part">
          <PartRow question={question} part={part} position={picked[part]} />
        </li>
      ))}
    </ol>
  );
}

function Pinned({ question: { picture, places } }: { question: QuestionView }) {
  return places && <Diagram picture={picture} places={places} />;
}

export function UnansweredParts({ question }: { question: QuestionView }) {
  return (
    <>
      <Pinned question={question} />
      {question.rows && <PartList question={question} picked={[]} />}
      <ChoiceList question={question} />
    </>
  );
}

export function GivenParts({ question, answer }: { question: QuestionView; answer: MyAnswer }) {
  return <PartList question={question} picked={answer.picked} />;
}

/** Each part with its right choice, and any other that the pupil gave it. */
export function MarkedParts({ question }: { question: QuestionView }) {
  const { t } = useTranslation("controller");
  const { key, mine, kind, choices } = question;
  return (
    <>
      <Pinned question={question} />
      <ol className="parts">
        {[...promptsOf(question).keys()].map((part) => {
          const given = mine?.picked[part];
          const right = mine?.parts?.[part] ?? given === key?.choices[part];
          return (
            <li key={part} className="part">
              <PartRow question={question} part={part} position={key?.choices[part]} />
              {right && (
                <span className="mark">
                  <Check strokeWidth={4} role="img" aria-label={t("reveal.yoursRight")} />
                </span>
              )}
              {!right && given !== undefined && (
                <span className="mark wrong">
                  <X strokeWidth={4} />
                  {t("reveal.yoursWrong")}{" "}
                  <s dir="auto">
                    <Prose text={worded(kind, choices[given] ?? "")} />
                  </s>
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
