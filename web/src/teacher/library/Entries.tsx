import { ArrowDown, ArrowUp, Copy, ListPlus, Trash2 } from "lucide-react";
import { type ClipboardEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SetDetails } from "../../api/protocol.ts";
import type { DraftSet } from "./draftSet.ts";
import { EntryList } from "./EntryList.tsx";
import { linesOf } from "./editor/parts.ts";
import { SpellingDialog } from "./editor/SpellingDialog.tsx";
import { QuestionForm } from "./QuestionForm.tsx";
import { useEntries } from "./useEntries.ts";

/** A set's questions in a list, and the chosen one in a form. */
export function Entries({
  details: { set, faults },
  draft,
}: {
  details: SetDetails;
  draft: DraftSet;
}) {
  const { t } = useTranslation("library");
  const { entries } = set;
  const { place, entry, open, put, add, addAll, move, remove } = useEntries(entries, draft);
  const faultOf = new Map(faults.map(({ id, messagePhrase }) => [id, messagePhrase]));
  const listening = entry?.question.kind === "listen";
  const [spelling, setSpelling] = useState<string>();
  // A list that is pasted as the word is a spelling test, and not twenty spellings of one word.
  const paste = (event: ClipboardEvent) => {
    const lines = linesOf(event.clipboardData.getData("text"));
    if (!listening || !lines || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
    setSpelling(lines.join("\n"));
  };
  const tool = (name: string, Icon: typeof Copy, press: () => void, disabled = false) => (
    <button
      type="button"
      className="button plain"
      aria-label={t(name)}
      title={t(name)}
      disabled={disabled}
      onClick={press}
    >
      <Icon />
    </button>
  );
  return (
    <div className="entries">
      <EntryList {...{ entries, faults, place, open }} add={() => add()} />
      {entry && (
        <section className="panel stack question-form" onPasteCapture={paste}>
          <div className="spread">
            <h2>{t("set.number", { number: place + 1, count: entries.length })}</h2>
            {listening && (
              <button type="button" className="button small" onClick={() => setSpelling("")}>
                <ListPlus />
                {t("editor:spelling.heading")}
              </button>
            )}
            <div>
              {tool("set.up", ArrowUp, () => move(-1), place === 0)}
              {tool("set.down", ArrowDown, () => move(1), place === entries.length - 1)}
              {tool("set.copy", Copy, () => add(entry.question))}
              {tool("set.remove", Trash2, () => remove(entry))}
            </div>
          </div>
          <QuestionForm
            key={entry.id}
            question={entry.question}
            fault={faultOf.get(entry.id)}
            change={(question) => put(entry, question)}
          />
          <p className="hint keys">{t("set.keys")}</p>
        </section>
      )}
      {spelling !== undefined && (
        <SpellingDialog
          begun={spelling}
          text={entry?.question.text ?? ""}
          add={addAll}
          close={() => setSpelling(undefined)}
        />
      )}
    </div>
  );
}
