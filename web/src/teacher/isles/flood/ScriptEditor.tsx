import { Check, RotateCcw } from "lucide-react";
import { useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { DialogueFault, Script } from "../../../api/protocol.ts";
import { Face, portraits, SpeechBox } from "../../../isles/flood/story/SpeechBox.tsx";
import { Notice, Pending } from "../../parts/Failure.tsx";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import { useScript } from "./useScript.ts";

interface Props {
  script: Script;
  resident: number;
  reload(): Promise<void>;
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
}

function Fault({ fault: { line, slip }, show }: { fault: DialogueFault; show(): void }) {
  const { t } = useTranslation("floodDesk");
  return (
    <Notice bad>
      <p>
        <b>{t("line", { line })}</b> {t(`slip.${slip}`, { portraits: portraits.join(", ") })}{" "}
        {t("unsaved")}
      </p>
      <button type="button" className="button" onClick={show}>
        {t("showLine")}
      </button>
    </Notice>
  );
}

/** One dialogue's text, beside what pupils will see. */
export function ScriptEditor({ script, resident, reload }: Props) {
  const { t } = useTranslation("floodDesk");
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [toast, complain] = [useToast(), useComplain()];
  const { text, isDraft, reading, error, write, retry, restore } = useScript(script, reload);
  const fault = reading?.fault;
  const putBack = () =>
    restore().then(() => toast({ text: t("restored"), undo: () => write(text) }), complain);
  return (
    <div className="script-desk">
      <div className="panel stack">
        <div className="field">
          <label htmlFor={id}>{t("text")}</label>
          <textarea
            ref={field}
            id={id}
            rows={16}
            value={text}
            aria-invalid={Boolean(fault)}
            aria-describedby={`${id}format`}
            onChange={({ target }) => write(target.value)}
          />
        </div>
        {fault && (
          <Fault
            fault={fault}
            show={() => field.current && selectLine(field.current, fault.line)}
          />
        )}
        <div className="spread">
          <p className="with-icon" role="status">
            {!isDraft && <Check />}
            {isDraft ? reading && !fault && t("saving") : t(script.edited ? "saved" : "builtIn")}
          </p>
          <button
            type="button"
            className="button"
            disabled={!script.edited && !isDraft}
            onClick={putBack}
          >
            <RotateCcw /> {t("restore")}
          </button>
        </div>
        <p id={`${id}format`} className="hint">
          {t("format")}
        </p>
        <ul className="script-portraits" aria-label={t("portraits")}>
          {portraits.map((portrait) => (
            <li key={portrait} lang="en">
              <Face portrait={portrait} resident={resident} />
              {portrait}
            </li>
          ))}
        </ul>
      </div>
      <section className="stack" aria-labelledby={`${id}preview`}>
        <h2 id={`${id}preview`}>{t("preview")}</h2>
        {!reading && <Pending error={error} retry={retry} />}
        {reading?.frames.map((frame, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a frame has only its place
          <SpeechBox key={place} frame={frame} resident={resident} />
        ))}
      </section>
    </div>
  );
}
