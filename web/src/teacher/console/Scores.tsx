import { useTranslation } from "react-i18next";
import type { GameMode, View } from "../../api/protocol.ts";
import { CrewCard } from "./CrewCard.tsx";

/** The crews without their pupils, for a finished game or one played on one screen. */
export function Scores({ view, mode }: { view: View; mode: GameMode }) {
  const { t } = useTranslation("teacher");
  const begun = view.status !== "lobby";
  return (
    <section className="stack scores">
      <div className="actions">
        <h2>{t(begun ? "live.score" : "crews.name")}</h2>
        <BossHealth view={view} />
        {view.ending && <p className="hint">{t("live.scoreHint")}</p>}
      </div>
      <ul className="live-crews" data-many={view.crews.length > 4}>
        {view.crews.map((crew) => (
          <CrewCard key={crew.piece.id} crew={crew} mode={mode} begun={begun} />
        ))}
      </ul>
    </section>
  );
}

export function BossHealth({ view: { boss, status } }: { view: View }) {
  const { t } = useTranslation("teacher");
  if (!boss || status === "lobby") return null;
  return <p className="chip">{t("live.boss", { health: boss.health, most: boss.maxHealth })}</p>;
}
