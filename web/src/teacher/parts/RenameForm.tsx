import { useId, useState } from "react";
import { useTranslation } from "react-i18next";

export function RenameForm({ name, rename }: { name: string; rename: (name: string) => void }) {
  const { t } = useTranslation("teacher");
  const id = useId();
  const [typed, setTyped] = useState(name);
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
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="button">
          {t("rename.button")}
        </button>
      </div>
    </form>
  );
}
