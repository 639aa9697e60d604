import { Check } from "lucide-react";
import type { CSSProperties } from "react";
import type { QuestionView } from "../../api/protocol.ts";
import { worded } from "../../ui/choices.ts";
import { choiceColours } from "../../ui/crews.ts";
import { Picture, Prose, pictureOf } from "../../ui/Prose.tsx";
import { letterOf, useStage, variables } from "../data/room.ts";

export function choiceTint(position: number): CSSProperties {
  return variables({ tint: `var(--${choiceColours[position % choiceColours.length]})` });
}

/** A choice's words or, if it has one, its picture. That is named only beside the key. */
export function ChoiceFace({ question, position }: { question: QuestionView; position: number }) {
  const picture = pictureOf(question, position);
  return (
    <>
      <Picture picture={picture} />
      {(!picture || question.key) && (
        <Prose text={worded(question.kind, question.choices[position] ?? "")} />
      )}
    </>
  );
}

export function Choices({ question }: { question: QuestionView }) {
  const { t } = useStage();
  const { choices, choicePictures, key } = question;
  const across = choices.length > 4 ? Math.ceil(choices.length / 2) : choices.length;
  return (
    <ol
      className="choices"
      data-pictured={choicePictures?.some(Boolean)}
      style={variables({ across })}
    >
      {[...choices.keys()].map((position) => {
        const right = key?.choices.includes(position);
        return (
          <li key={position} data-right={right} style={choiceTint(position)}>
            <b>{letterOf(position)}</b>
            <span dir="auto">
              <ChoiceFace question={question} position={position} />
            </span>
            {right && <Check role="img" aria-label={t("quiz.right")} />}
          </li>
        );
      })}
    </ol>
  );
}
