import type { BoardEvent, CrewView, PieceView, View } from "../../api/protocol.ts";
import { type Cue, type FaceOff, isCue, type Moment } from "./moment.ts";

/** A piece as it stands once the `landed` events are shown and the `waiting` ones are not. */
function shownPiece(
  newest: PieceView,
  before: PieceView,
  landed: BoardEvent[],
  waiting: BoardEvent[],
) {
  const awaits = (...types: BoardEvent["type"][]) =>
    waiting.some(({ type }) => types.includes(type));
  let { tile, health } = before;
  for (const event of landed) {
    if (event.type === "walked") tile = event.path.at(-1) ?? tile;
    if (event.type === "teleported") tile = event.to;
    if (event.type === "health-changed") health = event.health;
    if (event.type === "knocked-out") health = 0;
  }
  return {
    ...newest,
    ...(awaits("walked", "teleported") && { tile }),
    ...(awaits("health-changed", "revived", "trophy-won") && {
      health,
      maxHealth: before.maxHealth,
    }),
    ...(awaits("buff-gained") && { buffs: before.buffs, bonuses: before.bonuses }),
  };
}

function shownCrew(
  newest: CrewView,
  before: CrewView,
  landed: BoardEvent[],
  waiting: BoardEvent[],
) {
  const awaits = (type: BoardEvent["type"]) => waiting.some((event) => event.type === type);
  const points = landed.filter((event) => event.type === "points-changed").at(-1)?.points;
  return {
    ...newest,
    piece: shownPiece(newest.piece, before.piece, landed, waiting),
    ...(awaits("points-changed") && { points: points ?? before.points }),
    ...(awaits("stakes-changed") && { stakesRaised: before.stakesRaised }),
    ...(awaits("trophy-won") && { trophies: before.trophies, nextCost: before.nextCost }),
  };
}

/** The newest view, with each figure that still waits for its animation as it was `before`. */
export function withhold(newest: View, before: View, cues: Cue[], now: number): View {
  if (cues.every((cue) => cue.end <= now)) return newest;
  const split = (piece: number): [BoardEvent[], BoardEvent[]] => {
    const own = cues.filter(({ event }) => "piece" in event && event.piece === piece);
    const events = (landed: boolean) =>
      own.filter((cue) => cue.lands <= now === landed).map((cue) => cue.event);
    return [events(true), events(false)];
  };
  const awaits = (type: BoardEvent["type"]) =>
    cues.some((cue) => isCue(cue, type) && now < cue.lands);
  const { boss } = newest;
  return {
    ...newest,
    status: "playing",
    ending: undefined,
    crews: newest.crews.map((crew, id) => shownCrew(crew, before.crews[id] ?? crew, ...split(id))),
    boss: boss && shownPiece(boss, before.boss ?? boss, ...split(boss.id)),
    ...(awaits("walked") && { drops: before.drops }),
    ...(awaits("turn-began") && { turn: before.turn }),
    ...(awaits("milestone-reached") && {
      milestone: before.milestone,
      multiplier: before.multiplier,
    }),
  };
}

/** The fight on show, carried on from `earlier` by the cues that have begun. */
export function faceOffAt(earlier: FaceOff | undefined, view: View, cues: Cue[], now: number) {
  let faceOff = earlier;
  for (const cue of cues.filter(({ start }) => start <= now)) {
    if (isCue(cue, "exchange-began")) {
      faceOff = { attacker: cue.event.attacker, defender: cue.event.defender };
    }
    if (isCue(cue, "attacked")) faceOff &&= { ...faceOff, attack: cue };
    if (isCue(cue, "replied")) faceOff &&= { ...faceOff, reply: cue };
    if (isCue(cue, "fight-ended")) faceOff = undefined;
  }
  if (cues.some((cue) => now < cue.end)) return faceOff;
  const exchange = view.status === "playing" ? view.exchange : undefined;
  return exchange && (faceOff ?? { attacker: exchange.attacker, defender: exchange.defender });
}

/** The latest cue that has begun and takes time: the one that the audience is watching. */
export function currentCue({ cues, at }: Moment): Cue | undefined {
  const begun = cues.filter((cue) => cue.start <= at && cue.start < cue.end);
  return begun.find((cue) => cue.start === begun.at(-1)?.start);
}
