import { Flame } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useSeat } from "../seat.ts";
import { Scallop } from "../shop/Scallop.tsx";

/** The pupil's own figures, which no one else is shown. */
export function PersonalBest() {
  const { t } = useTranslation("controller");
  const { right, answered, bestRun, earlierBestRun, shells } = useSeat().me;
  return (
    <section className="card figures personal">
      <h2>{t("end.mine", { right, count: answered })}</h2>
      <dl>
        <div>
          <dt>{t("end.bestRun")}</dt>
          <dd>
            <Flame fill="var(--orange)" />
            {t("figures.streak", { count: bestRun })}
          </dd>
        </div>
        <div>
          <dt>{t("end.shells")}</dt>
          <dd>
            <Scallop />
            {shells}
          </dd>
        </div>
      </dl>
      {earlierBestRun !== undefined &&
        (bestRun > earlierBestRun ? (
          <p className="story mine pop">{t("end.record")}</p>
        ) : (
          <p className="hint">{t("end.earlier", { count: earlierBestRun })}</p>
        ))}
    </section>
  );
}
