import type { CrewView, View } from "../../api/protocol.ts";
import { mayTell } from "../../ui/place.ts";

/** A crew on the podium. One without a place stands there for its team, and shows no score. */
export interface Placing {
  crew: CrewView;
  place?: number;
}

/**
 * Who stands on the podium, best first: the top three places, but never the last. In a larger game
 * the rest of a winning team stand with them, and in Co-op the whole class does.
 */
export function placings({ crews, boss, ending, round }: View): Placing[] {
  if (round === 0 || !ending) return [];
  if (boss) return crews.map((crew) => ({ crew }));
  const last = Math.max(...ending.places);
  const ranked = crews.map((crew) => ({ crew, place: ending.places[crew.piece.id] ?? last }));
  const honoured = ({ place }: { place: number }) => place === 1 || mayTell(place, ending.places);
  const allies = ranked
    .filter((each) => !honoured(each) && ending.winners.includes(each.crew.piece.id))
    .filter(({ place }) => place < last || crews.length > 3);
  return [
    ...ranked.filter(honoured).sort((one, other) => one.place - other.place),
    ...allies.map(({ crew }) => ({ crew })),
  ];
}

/** The points that each trophy adds to a final score. A game won by its last trophy adds none. */
export function trophyWorth({ trophyBonus = 0, boss, ending }: View): number {
  return boss || ending?.cause === "trophies" ? 0 : trophyBonus;
}
