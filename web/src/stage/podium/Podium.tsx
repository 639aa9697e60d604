import { Star } from "lucide-react";
import type { CrewView } from "../../api/protocol.ts";
import { choiceColours } from "../../ui/crews.ts";
import { verdict } from "../data/headline.ts";
import { type Placing, placings, trophyWorth } from "../data/placings.ts";
import { tint, useStage, variables } from "../data/room.ts";
import { CrewHeading, Players, TeamTag, Trophies } from "../parts/CrewCards.tsx";
import { Figure } from "../parts/Figure.tsx";
import { Portrait } from "../parts/Portrait.tsx";
import { TrophyWorth } from "../play/ClassPanel.tsx";
import { Honours } from "./Honours.tsx";

const confetti = Array.from({ length: 36 }, (_, index) => ({
  across: (index * 37) % 100,
  wait: ((index * 53) % 40) / 10,
  tint: `var(--${choiceColours[index % choiceColours.length]})`,
}));

/** The figures that decided a crew's place. Where trophies are worth points, it shows the sum. */
function Score({ crew }: { crew: CrewView }) {
  const { t, view } = useStage();
  const bonus = crew.trophies * trophyWorth(view);
  return (
    <>
      <p className="crew-row">
        <Trophies crew={crew} />
        <Figure name="points" icon={Star} label={t("podium.points")}>
          <b>{crew.points + bonus}</b>
        </Figure>
      </p>
      {bonus > 0 && (
        <p className="podium-sum">
          {t("podium.sum", { points: crew.points, bonus, count: crew.trophies })}
        </p>
      )}
    </>
  );
}

function Step({ crew, place, order }: Placing & { order: number }) {
  const { t, view } = useStage();
  const { id } = crew.piece;
  const won = view.ending?.winners.includes(id);
  const style = { ...tint(id, view), ...variables({ rise: place ? 3 - place : 0 }), order };
  return (
    <li style={style} data-won={won}>
      <div className="stand" data-stand={id}>
        <Portrait piece={id} size={place === 1 ? "8em" : "7em"} mood={won ? "cheering" : "happy"} />
      </div>
      <div className="plinth panel">
        <CrewHeading piece={id} />
        {place && <p className="place">{t("podium.place", { count: place, ordinal: true })}</p>}
        <Players crew={crew} />
        <TeamTag crew={crew} />
        {place && <Score crew={crew} />}
      </div>
    </li>
  );
}

export function Podium() {
  const stage = useStage();
  const { t, view } = stage;
  const { boss, ending, honours = [] } = view;
  const played = view.round > 0;
  return (
    <section className="podium" data-honours={honours.length > 0}>
      {played && ending && ending.winners.length > 0 && (
        <div className="confetti" aria-hidden>
          {confetti.map((piece) => (
            <i key={piece.across} style={variables(piece)} />
          ))}
        </div>
      )}
      <h1>{verdict(view, stage)}</h1>
      {honours.length > 0 && <Honours honours={honours} />}
      {played && (
        <div className="podium-class panel">
          <p>{t("podium.answers", { count: view.answers })}</p>
          {view.standWon && <p>{t("lead:stand.won")}</p>}
          <TrophyWorth />
        </div>
      )}
      <ol>
        {boss && played && (
          <li className="podium-boss">
            <div className="stand" data-stand={boss.id}>
              <Portrait piece={boss.id} size="9em" />
            </div>
            {boss.health > 0 && (
              <p className="panel">
                {t("podium.bossHealth", { health: boss.health, most: boss.maxHealth })}
              </p>
            )}
          </li>
        )}
        {placings(view).map(({ crew, place }, rank) => (
          // The best stands in the middle, and the rest take turns to either side.
          <Step
            key={crew.piece.id}
            crew={crew}
            place={place}
            order={boss ? rank * 2 - view.crews.length + 1 : rank * (-1) ** rank}
          />
        ))}
      </ol>
    </section>
  );
}
