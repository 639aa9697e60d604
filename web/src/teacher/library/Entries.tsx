import { ArrowDown, ArrowUp, Copy, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { SetDetails } from "../../api/protocol.ts";
import type { DraftSet } from "./draftSet.ts";
import { EntryList } from "./EntryList.tsx";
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
  const { place, entry, open, put, add, move, remove } = useEntries(entries, draft);
  const faultOf = new Map(faults.map(({ id, messagePhrase }) => [id, messagePhrase]));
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
        <section className="panel stack question-form">
          <div className="spread">
            <h2>{t("set.number", { number: place + 1, count: entries.length })}</h2>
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
    </div>
  );
}
