import { useTranslation } from "react-i18next";
import { longestUnit } from "../../../api/limits.ts";
import type { QuestionKind } from "../../../api/protocol.ts";
import { Cards } from "../../parts/Cards.tsx";
import { Field } from "../../parts/Field.tsx";
import { Switch } from "../../parts/Switch.tsx";
import type { PartProps } from "./parts.ts";

type Setting = "tolerance" | "unit" | "form" | "ignoreAccents" | "matchCase" | "keepOrder";

/** The settings that only some kinds of question have. */
const settings: Record<QuestionKind, Setting[]> = {
  choice: ["keepOrder"],
  multi: ["keepOrder"],
  "true-false": [],
  text: ["ignoreAccents", "matchCase"],
  number: ["unit", "tolerance"],
  expression: ["form"],
  order: [],
  match: [],
  label: [],
  listen: ["ignoreAccents", "matchCase"],
};

const forms = ["any", "expanded", "factored"] as const;

export function KindSettings({ wording, change }: PartProps) {
  const { t } = useTranslation("library");
  const has = (setting: Setting) => settings[wording.kind].includes(setting);
  return (
    <>
      {has("unit") && (
        <Field
          label={t("editor:unit.label")}
          hint={t("editor:unit.hint")}
          maxLength={longestUnit}
          value={wording.unit ?? ""}
          onChange={(unit) => change({ unit })}
        />
      )}
      {has("form") && (
        <Cards
          small
          legend={t("editor:expression.form")}
          value={wording.form ?? "any"}
          onChange={(form) => change({ form: form === "any" ? undefined : form })}
          cards={forms.map((value) => ({ value, title: t(`teacher:algebraForm.${value}`) }))}
        />
      )}
      {has("tolerance") && (
        <Field
          label={t("form.tolerance")}
          hint={t("form.toleranceHint")}
          value={wording.tolerance ?? ""}
          onChange={(tolerance) => change({ tolerance })}
        />
      )}
      {has("ignoreAccents") && (
        <Switch
          label={t("form.accents")}
          on={wording.ignoreAccents ?? false}
          onChange={(ignoreAccents) => change({ ignoreAccents })}
        />
      )}
      {has("matchCase") && (
        <Switch
          label={t("form.matchCase")}
          hint={t("form.matchCaseHint")}
          on={wording.matchCase ?? false}
          onChange={(matchCase) => change({ matchCase })}
        />
      )}
      {has("keepOrder") && (
        <Switch
          label={t("form.keepOrder")}
          hint={t("form.keepOrderHint")}
          on={wording.keepOrder ?? false}
          onChange={(keepOrder) => change({ keepOrder })}
        />
      )}
    </>
  );
}
