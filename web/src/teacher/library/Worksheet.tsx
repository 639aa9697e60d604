import { useTranslation } from "react-i18next";
import type { Question } from "../../api/protocol.ts";
import { Algebra } from "../../ui/asking/Algebra.tsx";
import { Diagram } from "../../ui/asking/Diagram.tsx";
import { Picture, Prose, pictureOf, withTolerance } from "../../ui/Prose.tsx";
import { isInParts } from "./wording.ts";

const letterOf = (position: number) => String.fromCharCode(65 + position);

function Choices({ question }: { question: Question }) {
  return (
    <ul className={question.choicePictures?.some(Boolean) ? "pictured" : undefined}>
      {[...question.choices.entries()].map(([position, choice]) => {
        const picture = pictureOf(question, position);
        return (
          <li key={position}>
            <b>{letterOf(position)}</b>{" "}
            {picture ? (
              <Picture picture={picture} />
            ) : (
              <bdi>
                <Prose text={choice} />
              </bdi>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** A box for each part, in which the pupil writes a choice's letter. */
function Boxes({ question: { correct, prompts } }: { question: Question }) {
  return (
    <ol className={prompts ? "boxes" : "boxes across"}>
      {[...correct.keys()].map((part) => (
        <li key={part}>
          <span>
            {part + 1}.{" "}
            <bdi>
              <Prose text={prompts?.[part] ?? ""} />
            </bdi>
          </span>
          <i />
        </li>
      ))}
    </ol>
  );
}

/** A question on paper. */
export function Asked({ question }: { question: Question }) {
  const { t } = useTranslation("editor");
  const { kind, text, picture, places, choices, matchCase, form, unit } = question;
  const notes = [
    kind === "multi" && t("teacher:kind.multi"),
    (isInParts(kind) || kind === "listen") && t(`paper.${kind}`),
    matchCase && t("library:form.matchCase"),
    form && t(`teacher:algebraForm.${form}`),
  ];
  return (
    <>
      <p>
        <Prose text={text} />{" "}
        {notes.filter(Boolean).map((note) => (
          <i key={`${note}`}>
            <bdi>({note})</bdi>{" "}
          </i>
        ))}
      </p>
      {!places && <Picture picture={picture} />}
      {isInParts(kind) && (
        <div className="in-parts" data-kind={kind}>
          {places && <Diagram picture={picture} places={places} />}
          {kind === "match" && <Boxes question={question} />}
          <Choices question={question} />
          {kind !== "match" && <Boxes question={question} />}
        </div>
      )}
      {!isInParts(kind) && choices.length > 0 && <Choices question={question} />}
      {choices.length === 0 && (
        <p className="blanks">
          <span className="spread">
            {t("library:worksheet.answer")}
            <bdi>
              <Prose text={unit ?? ""} />
            </bdi>
          </span>
        </p>
      )}
    </>
  );
}

function keyOf({ kind, choices, correct, tolerance, unit }: Question): string {
  if (choices.length === 0) return withTolerance({ answers: correct, tolerance }, unit).join(" / ");
  const letter = (choice: string) => letterOf(choices.indexOf(choice));
  if (isInParts(kind)) {
    return correct.map((choice, part) => `${part + 1}${letter(choice)} (${choice})`).join(" · ");
  }
  const right = choices.filter((choice) => correct.includes(choice));
  return right
    .map((choice) => `${letter(choice)}. ${choice}`)
    .join(kind === "multi" ? " + " : " / ");
}

export function Answered({ question }: { question: Question }) {
  const { t } = useTranslation("editor");
  const { kind, correct, explanation } = question;
  return (
    <>
      {kind === "listen" && `${t("paper.say")} `}
      <b dir="auto">
        {kind === "expression" ? (
          [...correct.entries()].map(([place, typed]) => (
            <span key={place}>
              {place > 0 && " ; "}
              <Algebra typed={typed} />
            </span>
          ))
        ) : (
          <Prose text={keyOf(question)} />
        )}
      </b>{" "}
      <bdi className="hint">
        <Prose text={explanation} />
      </bdi>
    </>
  );
}
