import { Plus } from "lucide-react";
import { type ClipboardEvent, useId, useRef } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { mostChoices } from "../../../api/limits.ts";
import { Algebra } from "../../../ui/asking/Algebra.tsx";
import { kinds } from "../../../ui/kinds.ts";
import { type Answer, isTyped, takesPictures, type Wording, withAnswer } from "../wording.ts";
import { ChoicePicture } from "./ChoicePicture.tsx";
import { linesOf, type PartProps } from "./parts.ts";
import { usePictures } from "./usePictures.ts";

/** A pasted list fills one box for each line, and pushes none out. Other text is left to its box. */
function withList({ kind, answers }: Wording, place: number, list: string): Answer[] | undefined {
  const lines = linesOf(list);
  if (!lines || kinds[kind].fixed || answers[place]?.text) return undefined;
  const pasted = lines.map((text, at) => ({
    text,
    right: isTyped(kind) || (at === 0 && Boolean(answers[place]?.right)),
  }));
  return [
    ...answers.slice(0, place),
    ...pasted,
    ...answers.slice(place).filter(({ text, picture }) => text || picture),
  ];
}

function takesSeveral({ kind, answers }: Wording): boolean {
  return kinds[kind].several ?? answers.filter(({ right }) => right).length > 1;
}

/** The answers once a choice's mark has been pressed. */
export function withMark(wording: Wording, marked: number): Answer[] {
  const several = takesSeveral(wording);
  return wording.answers.map((answer, place) => ({
    ...answer,
    right: place === marked ? !(several && answer.right) : several && answer.right,
  }));
}

function hintFor({ kind, answers }: Wording): string {
  if (kind === "number") return "edit.numberHint";
  if (kind === "expression" || kind === "listen") return `editor:${kind}.hint`;
  const pictured = takesPictures(kind) && answers.some(({ picture }) => picture);
  return pictured ? "editor:picture.hint" : "edit.blank";
}

interface RowProps extends PartProps {
  /** That of the list. */
  id: string;
  place: number;
  answer: Answer;
}

function Row({ wording, change, id, place, answer }: RowProps) {
  const { t } = useTranslation("library");
  const store = usePictures("choice");
  const { kind, answers } = wording;
  const typed = isTyped(kind);
  const { fixed, numeric } = kinds[kind];
  // A picture arrives later, and must not undo what was typed meanwhile.
  const latest = useRef(answers);
  latest.current = answers;
  const edit = (fields: Partial<Answer>) =>
    change({ answers: withAnswer(latest.current, place, fields) });
  const addPicture = async (file: File) => {
    const picture = await store(file);
    if (picture) edit({ picture });
  };
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData.getData("text");
    const file = event.clipboardData.files[0];
    if (file && !text && takesPictures(kind)) {
      event.stopPropagation();
      return void addPicture(file);
    }
    const filled = withList(wording, place, text);
    if (!filled) return;
    event.preventDefault();
    change({ answers: filled });
  };
  return (
    <div className="tick">
      {!typed && (
        <input
          type={takesSeveral(wording) ? "checkbox" : "radio"}
          name={id}
          aria-label={t("edit.right", { number: place + 1 })}
          checked={answer.right}
          onChange={() => change({ answers: withMark(wording, place) })}
        />
      )}
      <input
        id={id + place}
        type="text"
        dir={kind === "expression" ? "ltr" : "auto"}
        autoComplete="off"
        aria-label={t(typed ? "edit.answer" : "edit.choice", { number: place + 1 })}
        placeholder={answer.picture && !typed ? t("editor:picture.name") : undefined}
        data-box={typed ? (numeric ? "number" : "typed") : "prose"}
        readOnly={fixed}
        value={answer.text}
        onChange={({ target }) => edit({ text: target.value })}
        onPaste={paste}
      />
      {kind === "expression" && answer.text && <Algebra typed={answer.text} />}
      {takesPictures(kind) && (
        <ChoicePicture
          answer={answer}
          number={place + 1}
          add={addPicture}
          remove={() => edit({ picture: undefined })}
        />
      )}
    </div>
  );
}

/** Choices to mark or, where the pupil types, the answers that are accepted. */
export function AnswerList({ wording, change }: PartProps) {
  const { t } = useTranslation("library");
  const id = useId();
  const { kind, answers } = wording;
  const typed = isTyped(kind);
  const add = () => {
    flushSync(() => change({ answers: [...answers, { text: "", right: typed }] }));
    document.getElementById(id + answers.length)?.focus();
  };
  return (
    <>
      <fieldset>
        <legend>
          {t(kind === "listen" ? "editor:listen.word" : typed ? "edit.accepted" : "edit.choices")}
        </legend>
        <div className="answers">
          {[...answers.entries()].map(([place, answer]) => (
            <Row key={place} {...{ wording, change, id, place, answer }} />
          ))}
        </div>
      </fieldset>
      {!kinds[kind].fixed && (
        <div className="actions">
          <button
            type="button"
            className="button small"
            disabled={!typed && answers.length >= mostChoices}
            onClick={add}
          >
            <Plus />
            {t(typed ? "edit.addAnswer" : "edit.addChoice")}
          </button>
          <p className="hint">{t(hintFor(wording))}</p>
        </div>
      )}
    </>
  );
}
