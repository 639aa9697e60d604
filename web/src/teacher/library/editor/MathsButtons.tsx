import { Divide, Radical, Sigma, Superscript } from "lucide-react";
import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { useAlgebra } from "../../../ui/asking/Algebra.tsx";
import { AlgebraField } from "../../../ui/asking/AlgebraField.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { Dialog } from "../../parts/Dialog.tsx";
import { Field } from "../../parts/Field.tsx";
import { type Formula, formulaOf, markedFor, type Shape } from "./formulas.ts";

export type Box = HTMLInputElement | HTMLTextAreaElement;

const icons = { fraction: Divide, power: Superscript, root: Radical, any: Sigma };

interface DialogProps {
  shape: Shape;
  /** What was selected when the button was pressed. */
  begun: string;
  insert: (formula: Formula) => void;
  close: () => void;
}

function MathsDialog({ shape, begun, insert, close }: DialogProps) {
  const { t } = useTranslation("editor");
  const read = useAlgebra();
  const form = useRef<HTMLFormElement>(null);
  const [first, setFirst] = useState(begun);
  const [second, setSecond] = useState("");
  const focus = (box: number) => form.current?.querySelectorAll("input")[box]?.focus();
  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  const whole = first.trim() && (second.trim() || shape === "root" || shape === "any");
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (whole) insert(formulaOf(shape, [first, second], read));
    else focus(first.trim() ? 1 : 0);
  };
  const gap = (box: string) => (box.trim() ? box : "?");
  const shown = formulaOf(shape, [gap(first), shape === "root" ? second : gap(second)], read);
  return (
    <Dialog title={t(`maths.${shape}.name`)} close={close}>
      <form ref={form} className="stack" onSubmit={submit}>
        {shape === "any" ? (
          <AlgebraField
            about=""
            value={first}
            onChange={setFirst}
            aria-label={t("maths.any.first")}
            preview={<Prose text={`\\(\\displaystyle ${shown.tex}\\)`} />}
          />
        ) : (
          <>
            <div className="cards">
              <Field
                label={t(`maths.${shape}.first`)}
                dir="ltr"
                value={first}
                onChange={setFirst}
              />
              <Field
                label={t(`maths.${shape}.second`)}
                dir="ltr"
                value={second}
                onChange={setSecond}
              />
            </div>
            <p className="maths-preview formula">
              <Prose text={`\\(\\displaystyle ${shown.tex}\\)`} />
            </p>
          </>
        )}
        <p className="hint">{t("maths.hint")}</p>
        <button type="submit" className="button primary">
          {t("maths.insert")}
        </button>
      </form>
    </Dialog>
  );
}

/** Writes maths at the caret of the box that last had the focus, so that nobody must know TeX. */
export function MathsButtons({ target }: { target: () => Box | undefined }) {
  const { t } = useTranslation("editor");
  const [open, setOpen] = useState<{ shape: Shape; box: Box; start: number; end: number }>();
  const begin = (shape: Shape) => {
    const box = target();
    if (box) setOpen({ shape, box, start: box.selectionStart ?? 0, end: box.selectionEnd ?? 0 });
  };
  const insert = ({ tex, typed }: Formula) => {
    if (!open) return;
    const { box, start, end } = open;
    flushSync(() => setOpen(undefined));
    box.focus();
    box.setSelectionRange(start, end);
    // Without the space, a 1 and then a half would be eleven halves.
    const apart = /\d$/.test(box.value.slice(0, start)) && /^\d/.test(typed) ? " " : "";
    const text = box.dataset.box === "prose" ? markedFor(box.value, start, tex) : apart + typed;
    // Only this way of typing can be undone with the browser's own keys.
    document.execCommand("insertText", false, text);
  };
  return (
    <>
      <fieldset className="maths-buttons" aria-label={t("maths.label")}>
        {(Object.keys(icons) as Shape[]).map((shape) => {
          const Icon = icons[shape];
          return (
            <button key={shape} type="button" className="button small" onClick={() => begin(shape)}>
              <Icon />
              {t(`maths.${shape}.name`)}
            </button>
          );
        })}
      </fieldset>
      {open && (
        <MathsDialog
          shape={open.shape}
          begun={open.box.value.slice(open.start, open.end)}
          insert={insert}
          close={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
