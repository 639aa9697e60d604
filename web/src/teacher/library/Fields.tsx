import { Plus } from "lucide-react";
import { type ClipboardEvent, type KeyboardEvent, useId } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { mostChoices } from "../../api/limits.ts";
import { kinds } from "../../ui/kinds.ts";
import { type Answer, isTyped, type Wording } from "./wording.ts";

interface Props {
  wording: Wording;
  change: (fields: Partial<Wording>) => void;
}

/** A pasted list fills one box for each line, and pushes none out. Other text is left to its box. */
function withList({ kind, answers }: Wording, place: number, list: string): Answer[] | undefined {
  const lines = list.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length < 2 || kinds[kind].fixed || answers[place]?.text) return undefined;
  const pasted = lines.map((text, at) => ({
    text,
    right: isTyped(kind) || (at === 0 && Boolean(answers[place]?.right)),
  }));
  return [
    ...answers.slice(0, place),
    ...pasted,
    ...answers.slice(place).filter(({ text }) => text),
  ];
}

/** A question's text, answers and explanation. Every keystroke is handed on, so none is lost here. */
export function Fields({ wording, change }: Props) {
  const { t } = useTranslation("library");
  const id = useId();
  const { kind, answers } = wording;
  const typed = isTyped(kind);
  const { fixed, numeric } = kinds[kind];
  const several = kinds[kind].several || answers.filter(({ right }) => right).length > 1;
  const full = fixed || (!typed && answers.length >= mostChoices);
  const editAnswers = (how: (answer: Answer, place: number) => Partial<Answer>) =>
    change({ answers: answers.map((answer, place) => ({ ...answer, ...how(answer, place) })) });
  const mark = (marked: number, on: boolean) =>
    editAnswers(({ right }, place) => ({ right: place === marked ? on : several && right }));
  const focus = (field: string | number) => document.getElementById(`${id}${field}`)?.focus();
  const add = () => {
    flushSync(() => change({ answers: [...answers, { text: "", right: typed }] }));
    focus(answers.length);
  };

  // Enter goes on to the next box, and Alt with a digit marks that choice.
  const press = (event: KeyboardEvent, field: "text" | "explanation" | number) => {
    const marked =
      event.altKey && !event.ctrlKey ? Number(event.code.match(/^Digit([1-8])$/)?.[1]) - 1 : -1;
    const plain =
      !event.shiftKey && !event.ctrlKey && !event.metaKey && !event.nativeEvent.isComposing;
    if (answers[marked] && !typed) mark(marked, !several || !answers[marked].right);
    else if (event.key !== "Enter" || !plain || field === "explanation") return;
    else if (field === "text") focus(0);
    else if (field + 1 < answers.length && answers[field]?.text) focus(field + 1);
    else focus("explanation");
    event.preventDefault();
  };
  const paste = (event: ClipboardEvent, place: number) => {
    const filled = withList(wording, place, event.clipboardData.getData("text"));
    if (!filled) return;
    event.preventDefault();
    change({ answers: filled });
  };
  const prose = (field: "text" | "explanation") => (
    <div className="field">
      <label htmlFor={id + field}>{t(`edit.${field}`)}</label>
      <textarea
        id={id + field}
        name={field}
        dir="auto"
        rows={2}
        value={wording[field]}
        onChange={({ target }) => change({ [field]: target.value })}
        onKeyDown={(event) => press(event, field)}
      />
    </div>
  );
  return (
    <div className="stack editor">
      {prose("text")}
      <fieldset>
        <legend>{t(typed ? "edit.accepted" : "edit.choices")}</legend>
        <div className="answers">
          {[...answers.entries()].map(([place, { text, right }]) => (
            <div key={place} className="tick">
              {!typed && (
                <input
                  type={several ? "checkbox" : "radio"}
                  name={id}
                  aria-label={t("edit.right", { number: place + 1 })}
                  checked={right}
                  onChange={({ target }) => mark(place, target.checked)}
                />
              )}
              <input
                id={id + place}
                type="text"
                dir="auto"
                autoComplete="off"
                aria-label={t(typed ? "edit.answer" : "edit.choice", { number: place + 1 })}
                readOnly={fixed}
                value={text}
                onChange={({ target }) =>
                  editAnswers((_, each) => (each === place ? { text: target.value } : {}))
                }
                onKeyDown={(event) => press(event, place)}
                onPaste={(event) => paste(event, place)}
              />
            </div>
          ))}
        </div>
      </fieldset>
      {!fixed && (
        <div className="actions">
          <button type="button" className="button small" disabled={full} onClick={add}>
            <Plus />
            {t(typed ? "edit.addAnswer" : "edit.addChoice")}
          </button>
          <p className="hint">{t(numeric ? "edit.numberHint" : "edit.blank")}</p>
        </div>
      )}
      {prose("explanation")}
    </div>
  );
}
