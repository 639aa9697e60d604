import { useTranslation } from "react-i18next";
import type { ClassId, ClassSummary } from "../../api/protocol.ts";
import { byName } from "../data/format.ts";

interface Props {
  classes: ClassSummary[];
  value: ClassId | undefined;
  onChange: (value: ClassId | undefined) => void;
  id?: string;
  "aria-label"?: string;
}

export function ClassSelect({ classes, value, onChange, ...naming }: Props) {
  const { t } = useTranslation("teacher");
  return (
    <select
      {...naming}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value ? Number(target.value) : undefined)}
    >
      <option value="">{t("classes.noClass")}</option>
      {byName(classes).map(({ id, name }) => (
        <option key={id} value={id} dir="auto">
          {name}
        </option>
      ))}
    </select>
  );
}
