import { type FocusEvent, type KeyboardEvent, type ReactNode, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { kinds } from "../../ui/kinds.ts";
import { AnswerList, withMark } from "./editor/AnswerList.tsx";
import { type Box, MathsButtons } from "./editor/MathsButtons.tsx";
import { PartList } from "./editor/PartList.tsx";
import type { PartProps } from "./editor/parts.ts";
import { SoundField } from "./editor/SoundField.tsx";
import { isInParts } from "./wording.ts";

interface Props extends PartProps {
  /** Stands between the question and its answers. */
  children?: ReactNode;
  /** Stand between the answers and the explanation. */
  settings?: ReactNode;
}

/** A question's text, answers and explanation. Every keystroke is handed on, so none is lost here. */
export function Fields({ wording, change, children, settings }: Props) {
  const { t } = useTranslation("library");
  const id = useId();
  const holder = useRef<HTMLFieldSetElement>(null);
  const last = useRef<Box>(undefined);
  const { kind, answers } = wording;
  const boxes = () => [...(holder.current?.querySelectorAll<Box>("[data-box]") ?? [])];
  const note = ({ target }: FocusEvent) => {
    last.current = boxes().find((box) => box === target && !box.readOnly) ?? last.current;
  };

  // Enter goes on to the next box, and Alt with a digit marks that choice.
  const press = (event: KeyboardEvent) => {
    const all = boxes();
    const place = all.indexOf(event.target as Box);
    if (place < 0) return;
    const marked =
      event.altKey && !event.ctrlKey ? Number(event.code.match(/^Digit([1-8])$/)?.[1]) - 1 : -1;
    const plain =
      !event.shiftKey && !event.ctrlKey && !event.metaKey && !event.nativeEvent.isComposing;
    if (answers[marked] && kinds[kind].giving === "pick") {
      change({ answers: withMark(wording, marked) });
    } else if (event.key !== "Enter" || !plain || place === all.length - 1) return;
    else all.at(place === 0 || all[place]?.value ? place + 1 : -1)?.focus();
    event.preventDefault();
  };
  const prose = (field: "text" | "explanation", tools?: ReactNode) => (
    <div className="field">
      <div className="spread">
        <label htmlFor={id + field}>{t(`edit.${field}`)}</label>
        {tools}
      </div>
      <textarea
        id={id + field}
        name={field}
        dir="auto"
        rows={2}
        data-box="prose"
        value={wording[field]}
        onChange={({ target }) => change({ [field]: target.value })}
      />
    </div>
  );
  const Answers = isInParts(kind) ? PartList : AnswerList;
  return (
    <fieldset ref={holder} className="stack editor" onFocus={note} onKeyDown={press}>
      {prose(
        "text",
        <MathsButtons target={() => (last.current?.isConnected ? last.current : boxes()[0])} />,
      )}
      {children}
      <Answers wording={wording} change={change} />
      {kind === "listen" && <SoundField wording={wording} change={change} />}
      {settings}
      {prose("explanation")}
    </fieldset>
  );
}
