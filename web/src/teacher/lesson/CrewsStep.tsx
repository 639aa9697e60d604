import { Bot } from "lucide-react";
import { useTranslation } from "react-i18next";
import { fewestCrews, mostCrews } from "../../api/limits.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { useLesson } from "../data/useLesson.ts";
import { Cards } from "../parts/Cards.tsx";
import { Joining } from "./Joining.tsx";
import { Step } from "./Step.tsx";

const botLevels = [
  { value: "easy", colour: "grass" },
  { value: "normal", colour: "sun" },
  { value: "hard", colour: "coral" },
] as const;

const crewCounts = Array.from(
  { length: mostCrews - fewestCrews + 1 },
  (_, more) => fewestCrews + more,
);

export function CrewsStep() {
  const { t } = useTranslation("teacher");
  const nameOf = usePieceName();
  const { config, change } = useLesson();
  const { numberOfPlayers, teams } = config;
  const move = (crew: number, team: number) =>
    change({ teams: teams.map((was, each) => (each === crew ? team : was)) });
  return (
    <Step step="crews">
      <Joining />
      <div className="stack">
        <Cards
          small
          legend={t("crews.number")}
          value={numberOfPlayers}
          onChange={(count) => change({ numberOfPlayers: count })}
          cards={crewCounts.map((count) => ({
            value: count,
            title: t("crews.count", { count }),
          }))}
        />
        <p className="hint">{t(config.oneScreen ? "oneScreen.crews" : "crews.about")}</p>
      </div>
      <ul className="crew-line">
        {[...Array(numberOfPlayers).keys()].map((crew) => (
          <li key={crew} className="panel">
            <CrewBadge crew={crew} size="3.5rem" />
            <b>{nameOf(crew)}</b>
            {config.teamMode === "TEAM" && (
              <Cards
                small
                hideLegend
                legend={t("crews.teamOf", { crew: nameOf(crew) })}
                value={teams[crew]}
                onChange={(team) => move(crew, team)}
                cards={[0, 1].map((team) => ({ value: team, title: t(`common:team.${team}`) }))}
              />
            )}
          </li>
        ))}
      </ul>
      {!config.oneScreen && (
        <Cards
          legend={t("crews.bots")}
          value={config.botLevel}
          onChange={(botLevel) => change({ botLevel })}
          cards={botLevels.map(({ value, colour }) => ({
            value,
            title: t(`crews.level.${value}`),
            text: t(`crews.levelHint.${value}`),
            picture: <Bot className="emblem" style={{ background: `var(--${colour})` }} />,
          }))}
        />
      )}
    </Step>
  );
}
