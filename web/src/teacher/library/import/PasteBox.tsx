import { type ClipboardEvent, useId } from "react";
import { useTranslation } from "react-i18next";
import { markdownOf } from "./clipboard.ts";

interface Props {
  text: string;
  type: (text: string) => void;
  read: () => void;
}

export function PasteBox({ text, type, read }: Props) {
  const { t } = useTranslation("library");
  const id = useId();
  const paste = (event: ClipboardEvent<HTMLTextAreaElement>) => {
    const marked = markdownOf(event.clipboardData.getData("text/html"));
    if (!marked?.includes("\n")) return;
    event.preventDefault();
    const box = event.currentTarget;
    box.setRangeText(marked, box.selectionStart, box.selectionEnd, "end");
    type(box.value);
  };
  return (
    <div className="field">
      <label htmlFor={id}>{t("import.paste")}</label>
      <textarea
        id={id}
        rows={6}
        dir="auto"
        wrap="off"
        placeholder={t("import.pasteHint")}
        value={text}
        onChange={({ target }) => type(target.value)}
        onPaste={paste}
      />
      <div className="actions">
        <button type="button" className="button" disabled={!text.trim()} onClick={read}>
          {t("import.read")}
        </button>
      </div>
    </div>
  );
}

/** For when nothing could be read. */
export function PasteExample() {
  const { t } = useTranslation("library");
  return (
    <section className="panel stack">
      <h2>{t("import.sampleHeading")}</h2>
      <pre className="paste-example">{t("import.sample")}</pre>
    </section>
  );
}
