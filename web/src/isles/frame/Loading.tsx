import { useTranslation } from "react-i18next";
import type { Opening } from "./useIsle.ts";

/** Two bars: the parts that are loaded, and how far the present one is. */
export function Loading({ opening }: { opening: Opening }) {
  const { t } = useTranslation("isles");
  const { partsDone, parts, share, name, failed } = opening;
  if (failed === "browser") {
    return (
      <p className="problem" role="alert">
        {t("loading.cannotRun")}
      </p>
    );
  }
  if (failed) {
    return (
      <div className="stack" role="alert">
        <p className="problem">{t("loading.failed")}</p>
        <button type="button" className="button" onClick={() => location.reload()}>
          {t("loading.retry")}
        </button>
      </div>
    );
  }
  return (
    <div className="stack isle-loading">
      <label>
        {t("loading.parts", { done: Math.min(parts, partsDone), parts })}
        <progress max={parts} value={partsDone} />
      </label>
      <label>
        {t(name)}
        <progress max={1} value={share} />
      </label>
    </div>
  );
}
