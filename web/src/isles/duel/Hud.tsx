import { useTranslation } from "react-i18next";
import { ElementBadge } from "./ElementBadge.tsx";
import type { MageStanding, Standing } from "./standing.ts";
import { rivalName } from "./words.ts";

function Score({ name, mage, side }: { name: string; mage: MageStanding; side: string }) {
  const { t } = useTranslation("duel");
  return (
    <div className={`duel-score ${side}`} data-lit={mage.charge >= 1 || mage.powered}>
      <bdi>{name}</bdi>
      <b key={mage.points}>{mage.points}</b>
      <label className="isle-loading">
        <ElementBadge element={mage.calling} />
        <span className="visually-hidden">{t("ultimate")}</span>
        <progress max={1} value={mage.powered ? 1 : mage.charge} />
      </label>
      {side === "other" && mage.feeling && <i>{t(`common:emotion.${mage.feeling.emotion}`)}</i>}
    </div>
  );
}

export function Hud({ standing }: { standing: Standing }) {
  const { t } = useTranslation("duel");
  const { own, other, seconds } = standing;
  return (
    <div className="duel-hud">
      <Score name={t("you")} mage={own} side="own" />
      <p className="duel-clock" role="timer" aria-label={t("seconds")} data-urgent={seconds <= 10}>
        {seconds}
      </p>
      <Score name={rivalName(standing, t)} mage={other} side="other" />
    </div>
  );
}
