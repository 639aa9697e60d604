import { Bot, ChevronsUp, Heart, Star, Trophy, WifiOff } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { CrewView, Settings, View } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { crewStyle } from "../../ui/crews.ts";
import { usePieceName } from "../../ui/usePieceName.ts";

export function Crews({ view, settings }: { view: View; settings: Settings }) {
  const { t } = useTranslation("teacher");
  const nameOf = usePieceName();
  const { boss, status } = view;
  return (
    <section className="stack">
      <div className="spread">
        <h2>{t("crews.name")}</h2>
        {boss && status !== "lobby" && (
          <p className="chip">{t("live.boss", { health: boss.health, most: boss.maxHealth })}</p>
        )}
      </div>
      <ul className="live-crews">
        {view.crews.map((crew) => {
          const { id } = crew.piece;
          return (
            <li
              key={id}
              className="panel"
              style={{ borderColor: `var(--${crewStyle(id).colour})` }}
            >
              <h3>
                <CrewBadge crew={id} />
                {nameOf(id)}
              </h3>
              {settings.gameMode === "team" && (
                <p className="hint">{t(`common:team.${crew.team}`)}</p>
              )}
              {status !== "lobby" && <Figures crew={crew} coop={settings.gameMode === "coop"} />}
              <ul className="members">
                {crew.members.map(({ seat, name, look, present }) => (
                  <li key={seat}>
                    <Avatar look={look} size="1.9em" />
                    <bdi>{name}</bdi>
                    {!present && status !== "ended" && (
                      <span className="away">
                        <WifiOff />
                        {t("live.away")}
                      </span>
                    )}
                  </li>
                ))}
                {crew.size === 0 && (
                  <li className="hint">
                    <Bot />
                    {t(status === "lobby" ? "live.botForNow" : "common:bot")}
                  </li>
                )}
              </ul>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Figures({ crew: { piece, points, trophies }, coop }: { crew: CrewView; coop: boolean }) {
  const { t } = useTranslation("teacher");
  const figures = [
    coop
      ? { name: "level", Icon: ChevronsUp, colour: "orange", value: trophies }
      : { name: "trophies", Icon: Trophy, colour: "orange", value: trophies },
    { name: "points", Icon: Star, colour: "sun", value: points },
    { name: "health", Icon: Heart, colour: "coral", value: `${piece.health}/${piece.maxHealth}` },
  ];
  return (
    <p className="crew-figures">
      {figures.map(({ name, Icon, colour, value }) => (
        <span key={name} title={t(`live.${name}`)}>
          <Icon role="img" aria-label={t(`live.${name}`)} fill={`var(--${colour})`} />
          {value}
        </span>
      ))}
    </p>
  );
}
