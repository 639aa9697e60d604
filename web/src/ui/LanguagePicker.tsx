import { Languages } from "lucide-react";
import { useTranslation } from "react-i18next";
import { bestOf, chooseLanguage, languages } from "./language.ts";

/** It also says that a translation is a model's work. */
export function LanguagePicker() {
  const { t, i18n } = useTranslation();
  return (
    <div className="language">
      <label>
        <Languages aria-hidden />
        <select
          aria-label={t("language.label")}
          value={i18n.language}
          onChange={({ target }) => chooseLanguage(bestOf([target.value]))}
        >
          {Object.entries(languages).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {i18n.language !== "en" && <small>{t("language.modelMade")}</small>}
    </div>
  );
}
