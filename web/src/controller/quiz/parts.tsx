import type { CSSProperties } from "react";
import type { QuestionView } from "../../api/protocol.ts";
import { worded } from "../../ui/choices.ts";
import { choiceColours } from "../../ui/crews.ts";
import { Heading } from "../../ui/Heading.tsx";
import { Picture, Prose, pictureOf, withUnit } from "../../ui/Prose.tsx";
import { letterOf } from "../keys.ts";
import { ReadAloud } from "../support/ReadAloud.tsx";
import { Proposal } from "./Proposal.tsx";

const longQuestion = 140;
const shortChoice = 9;

/** The positions of the choices that this pupil is shown. */
export function shownChoices({ choices, hidden }: QuestionView): number[] {
  return [...choices.keys()].filter((position) => !hidden.includes(position));
}

export function QuestionText({
  question,
  first = true,
}: {
  question: QuestionView;
  first?: boolean;
}) {
  const { kind, text, choices, picture, places, rows = [], unit } = question;
  const proposed = question.proposed && withUnit(question.proposed, unit);
  // A picture's name would give "Which is the cat?" away.
  const spoken = shownChoices(question).map((each) =>
    pictureOf(question, each) ? "" : `${letterOf(each)}: ${worded(kind, choices[each] ?? "")}`,
  );
  const className = text.length > longQuestion ? "card question long" : "card question";
  return (
    <>
      {first ? (
        <Heading className={className}>
          <Prose text={text} />
        </Heading>
      ) : (
        <h2 className={className} dir="auto">
          <Prose text={text} />
        </h2>
      )}
      {!places && <Picture picture={picture} />}
      {first && (
        <ReadAloud lines={[text, picture?.alt ?? "", proposed ?? unit ?? "", ...rows, ...spoken]} />
      )}
      {proposed !== undefined && <Proposal answer={proposed} />}
    </>
  );
}

export function choiceStyle(position: number): CSSProperties {
  return { background: `var(--${choiceColours[position % choiceColours.length]})` };
}

/** A few short choices are drawn large, but never larger than their question. Many, or those under a picture, stand in two columns, so that they fit a phone. */
export function choicesClass({ choices, text, picture, choicePictures }: QuestionView): string {
  if (choicePictures?.some(Boolean)) return "choices pictured";
  if (choices.some(({ length }) => length > shortChoice)) return "choices";
  if (choices.length > 4 || picture) return "choices short";
  return text.length > longQuestion ? "choices" : "choices large";
}

export function ChoiceLabel({ question, position }: { question: QuestionView; position: number }) {
  const picture = pictureOf(question, position);
  return (
    <>
      <b className="letter">{letterOf(position)}</b>{" "}
      <span dir="auto">
        {picture ? (
          <Picture picture={picture} />
        ) : (
          <Prose text={worded(question.kind, question.choices[position] ?? "")} />
        )}
      </span>
    </>
  );
}

/** Choices to read, and not to press. */
export function ChoiceList({ question, only }: { question: QuestionView; only?: number[] }) {
  const { choices } = question;
  if (choices.length === 0) return null;
  return (
    <ul className={only && !question.choicePictures ? "choices" : choicesClass(question)}>
      {(only ?? shownChoices(question)).map((position) => (
        <li key={position} className="choice" style={choiceStyle(position)}>
          <ChoiceLabel question={question} position={position} />
        </li>
      ))}
    </ul>
  );
}
