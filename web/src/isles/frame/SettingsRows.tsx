import { useTranslation } from "react-i18next";
import type { Settings } from "./settings.ts";

export interface SettingsProps {
  settings: Settings;
  change(fields: Partial<Settings>): void;
}

const groups: Record<string, (keyof Settings)[]> = {
  camera: ["cameraSpeed", "cameraDistance", "followCamera"],
  controls: ["invertLook", "leftHanded"],
  sound: ["music", "effects"],
};

export function SettingsRows({ settings, change }: SettingsProps) {
  const { t } = useTranslation("isles");
  const row = (name: keyof Settings) => {
    const value = settings[name];
    const control =
      typeof value === "boolean"
        ? { type: "checkbox", checked: value, onChange: () => change({ [name]: !value }) }
        : { type: "range", min: 0, max: 1, step: 0.1, defaultValue: value };
    return (
      <label key={name}>
        {t(`settings.${name}`)}
        <input
          {...control}
          onInput={({ currentTarget: { type, valueAsNumber } }) =>
            type === "range" && change({ [name]: valueAsNumber })
          }
        />
      </label>
    );
  };
  return Object.entries(groups).map(([group, names]) => (
    <fieldset key={group} className="isle-settings">
      <legend>{t(`settings.${group}`)}</legend>
      {names.map(row)}
    </fieldset>
  ));
}
