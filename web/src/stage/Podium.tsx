import { Star } from "lucide-react";
import type { CrewView } from "../api/protocol.ts";
import { choiceColours } from "../ui/crews.ts";
import { CrewHeading, Players, TeamTag, Trophies } from "./CrewCards.tsx";
import { Figure } from "./Figure.tsx";
import { verdict } from "./headline.ts";
import { Portrait } from "./Portrait.tsx";
import { tint, useStage, variables } from "./room.ts";

const confetti = Array.from({ length: 36 }, (_, index) => ({
  across: (index * 37) % 100,
  wait: ((index * 53) % 40) / 10,
  tint: `var(--${choiceColours[index % choiceColours.length]})`,
}));

function Step({ crew, place, order }: { crew: CrewView; place?: number; order: number }) {
  const { t, view } = useStage();
  const { id } = crew.piece;
  const won = view.ending?.winners.includes(id);
  const style = { ...tint(id, view), ...variables({ rise: place ? 3 - place : 0 }), order };
  return (
    <li style={style} data-won={won}>
      <Portrait piece={id} size={place === 1 ? "8em" : "7em"} mood={won ? "cheering" : "happy"} />
      <div className="plinth panel">
        <CrewHeading piece={id} />
        {place && <p className="place">{t("podium.place", { count: place, ordinal: true })}</p>}
        <Players crew={crew} />
        <TeamTag crew={crew} />
        <p className="crew-row">
          <Trophies crew={crew} />
          <Figure name="points" icon={Star} label={t("podium.points")}>
            <b>{crew.points}</b>
          </Figure>
        </p>
      </div>
    </li>
  );
}

/** The top three places and the rest of a winning team or, in Co-op, the whole class together. */
export function Podium() {
  const stage = useStage();
  const { t, view } = stage;
  const { boss, ending } = view;
  const played = view.round > 0;
  const ranked = view.crews
    .map((crew) => ({ crew, place: ending?.places[crew.piece.id] ?? 1 }))
    .filter(
      ({ crew, place }) =>
        played && (boss || place <= 3 || ending?.winners.includes(crew.piece.id)),
    )
    .sort((one, other) => (boss ? 0 : one.place - other.place));
  return (
    <section className="podium">
      {played && ending && ending.winners.length > 0 && (
        <div className="confetti" aria-hidden>
          {confetti.map((piece) => (
            <i key={piece.across} style={variables(piece)} />
          ))}
        </div>
      )}
      <h1>{verdict(view, stage)}</h1>
      {boss && played && (
        <div className="podium-boss">
          <Portrait piece={boss.id} size="9em" />
          {boss.health > 0 && (
            <p className="panel">
              {t("podium.bossHealth", { health: boss.health, most: boss.maxHealth })}
            </p>
          )}
        </div>
      )}
      <ol>
        {ranked.map(({ crew, place }, rank) => (
          // The best stands in the middle, and the rest take turns to either side.
          <Step
            key={crew.piece.id}
            crew={crew}
            place={boss || place > 3 ? undefined : place}
            order={boss ? 0 : rank * (-1) ** rank}
          />
        ))}
      </ol>
    </section>
  );
}
