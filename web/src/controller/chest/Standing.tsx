import { Flame, Star } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ChestView } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { ChestPicture, PowerPicture } from "../../ui/Power.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import type { Story } from "../board/news.ts";
import { Portrait } from "../board/Portrait.tsx";
import { useSeat } from "../seat.ts";
import type { Opening } from "./useChest.ts";

export function ChestMeter({ chest: { full, percent } }: { chest: ChestView }) {
  const { t } = useTranslation("controller");
  const shown = full > 0 ? 100 : percent;
  return (
    <span
      className="chest-meter"
      role="img"
      aria-label={t("chest.filled", { percent: shown })}
      data-full={full > 0}
    >
      <ChestPicture size="2em" open={full > 0} />
      <span>
        <i style={{ inlineSize: `${shown}%` }} />
      </span>
    </span>
  );
}

function Chase() {
  const { t } = useTranslation("controller");
  const { view, me } = useSeat();
  const nameOf = usePieceName();
  if (view.led?.stand) return null;
  if (view.boss) {
    const { id, health, maxHealth: most } = view.boss;
    return (
      <span className="chase" role="img" aria-label={t("figures.boss", { health, most })}>
        <Portrait piece={id} size="1.4em" /> {health}
      </span>
    );
  }
  if (!me.rival) return null;
  const { crew, aheadBy } = me.rival;
  const how = aheadBy > 0 ? "behind" : aheadBy < 0 ? "ahead" : "level";
  const gap = Math.abs(aheadBy);
  return (
    <span
      className="chase"
      role="img"
      aria-label={t(`score.gap.${how}Of`, { gap, who: nameOf(crew) })}
    >
      {t(`score.gap.${how}`, { gap })}
      {aheadBy > 0 && <CrewBadge crew={crew} size="1.2em" />}
    </span>
  );
}

/** Always in view when a whole class plays: the pupil's streak and chest, and how their crew stands. */
export function Standing({ played, won }: Pick<Opening, "played"> & { won?: Story }) {
  const { t } = useTranslation("controller");
  const { me, crew, view } = useSeat();
  if (!me.chest && !view.led) return null;
  return (
    <section className="standing" aria-label={t("score.label")}>
      <span
        key={me.streak}
        className="streak pop"
        role="img"
        aria-label={t("figures.streak", { count: me.streak })}
        data-hot={me.streak >= 3}
      >
        <Flame /> {me.streak}
      </span>
      {me.chest && <ChestMeter chest={me.chest} />}
      <span
        key={`points ${crew.points}`}
        className="points pop"
        role="img"
        aria-label={t("score.points", { points: crew.points })}
      >
        <Star /> {crew.points}
      </span>
      <Chase />
      <div role="status">
        {won && (
          <p key={won.id} className="played">
            {t("news.points.quiz", { who: t("news.you"), count: won.count })}
          </p>
        )}

        {played && (
          <p key={played.chest} className="played">
            <PowerPicture power={played.card.power} size="1.8em" />
            {t(`chest.played.${played.card.power}`, { amount: played.card.amount })}
          </p>
        )}
      </div>
    </section>
  );
}
