import { useId } from "react";
import { useTranslation } from "react-i18next";

/** Takes a pasted list, as the form's field `names`. The server reads it. */
export function NamesField() {
  const { t } = useTranslation("teacher");
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{t("classes.names")}</label>
      <textarea
        id={id}
        name="names"
        dir="auto"
        rows={8}
        required
        spellCheck={false}
        aria-describedby={`${id}-hint`}
      />
      <p id={`${id}-hint`} className="hint">
        {t("classes.namesHint")}
      </p>
    </div>
  );
}
