import { useTranslation } from "react-i18next";
import { Switch } from "../../parts/Switch.tsx";
import type { Asking } from "./useReading.ts";

/** A list of pairs can be asked either way round, typed or with choices. */
export function PairWays({ asking, ask }: { asking: Asking; ask: (asking: Asking) => void }) {
  const { t } = useTranslation("library");
  return (
    <div className="panel stack">
      <Switch
        label={t("import.reverse")}
        on={asking.reverse}
        onChange={(reverse) => ask({ ...asking, reverse })}
      />
      <Switch
        label={t("import.choices")}
        hint={t("import.choicesHint")}
        on={asking.choices}
        onChange={(choices) => ask({ ...asking, choices })}
      />
    </div>
  );
}
