import { useId, useState } from "react";
import { useTranslation } from "react-i18next";

export function RenameForm({ name, rename }: { name: string; rename: (name: string) => void }) {
  const { t } = useTranslation("teacher");
  const id = useId();
  // What was typed gives way when the name itself changes, as it does at an undo.
  const [draft, setDraft] = useState({ of: name, typed: name });
  if (draft.of !== name) setDraft({ of: name, typed: name });
  const { typed } = draft;
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed !== name) rename(typed);
      }}
    >
      <label htmlFor={id}>{t("rename.label")}</label>
      <div className="with-button">
        <input
          id={id}
          type="text"
          dir="auto"
          required
          autoComplete="off"
          value={typed}
          onChange={(event) => setDraft({ of: name, typed: event.target.value })}
        />
        <button type="submit" className="button">
          {t("rename.button")}
        </button>
      </div>
    </form>
  );
}
