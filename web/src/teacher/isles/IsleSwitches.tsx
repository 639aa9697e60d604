import { useTranslation } from "react-i18next";
import type { Isle } from "../../api/protocol.ts";
import { Switch } from "../parts/Switch.tsx";

export const isles: Isle[] = ["duel", "flood", "trials"];

interface Props {
  legend: string;
  hint: string;
  on: Isle[];
  onChange(on: Isle[]): void;
}

export function IsleSwitches({ legend, hint, on, onChange }: Props) {
  const { t } = useTranslation("teacher");
  const turn = (isle: Isle, wanted: boolean) =>
    onChange(isles.filter((each) => (each === isle ? wanted : on.includes(each))));
  return (
    <fieldset className="stack">
      <legend>{legend}</legend>
      <p className="hint">{hint}</p>
      <div className="cards">
        {isles.map((isle) => (
          <Switch
            key={isle}
            label={t(`common:isle.${isle}`)}
            hint={t(`isles.about.${isle}`)}
            on={on.includes(isle)}
            onChange={(wanted) => turn(isle, wanted)}
          />
        ))}
      </div>
    </fieldset>
  );
}
