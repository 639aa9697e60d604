import type { Received } from "../api/connection.ts";
import type { BoardEvent, CrewView, PieceView, View } from "../api/protocol.ts";
import { type Cue, type FaceOff, isCue, type Moment } from "../scene/moment.ts";

interface Beat {
  ms: number;
  /** How far through the beat its result may show. */
  lands: number;
  /** Neighbouring events of one run share a beat. */
  run?: string;
}

const beats: Partial<Record<BoardEvent["type"], Beat>> = {
  "round-began": { ms: 2000, lands: 0, run: "round" },
  revived: { ms: 2000, lands: 0.1, run: "round" },
  "turn-began": { ms: 900, lands: 0 },
  "turn-missed": { ms: 1200, lands: 0 },
  rolled: { ms: 1800, lands: 0.55 },
  teleported: { ms: 1500, lands: 0.5 },
  "reroll-granted": { ms: 900, lands: 0 },
  "exchange-began": { ms: 1200, lands: 0 },
  attacked: { ms: 1600, lands: 0.6 },
  replied: { ms: 1800, lands: 0.5 },
  "points-changed": { ms: 1300, lands: 0.85, run: "change" },
  "health-changed": { ms: 1300, lands: 0.85, run: "change" },
  "buff-gained": { ms: 2000, lands: 0.85, run: "buff" },
  "knocked-out": { ms: 1800, lands: 0 },
  "trophy-won": { ms: 2500, lands: 0.85 },
  "milestone-reached": { ms: 1800, lands: 0 },
};

function beatOf(event: BoardEvent): Beat | undefined {
  if (event.type === "walked") return { ms: 350 * event.path.length, lands: 1 };
  if (event.type === "points-changed" && event.cause === "income") {
    return { ms: 2000, lands: 0.85, run: "round" };
  }
  return beats[event.type];
}

/** Lays an update's events end to end, squeezed or stretched to the time that the server left. */
export function schedule({ events, view, receivedAt }: Received): Cue[] {
  let clock = 0;
  let previous: { beat: Beat; start: number } | undefined;
  const planned = events.map((event) => {
    const beat = beatOf(event);
    if (!beat) return { event, start: clock, lands: clock, end: clock };
    const start = beat.run && beat.run === previous?.beat.run ? previous.start : clock;
    previous = { beat, start };
    clock = start + beat.ms;
    return { event, start, lands: start + beat.ms * beat.lands, end: clock };
  });
  // Nothing follows the last step of a game, so it may take its own time.
  const allowed = view.beat?.remainingMs ?? (view.status === "ended" ? clock : 0);
  const onClock = (ms: number) => receivedAt + (clock > 0 ? (ms * allowed) / clock : 0);
  return planned.map(({ event, start, lands, end }) => ({
    event,
    start: onClock(start),
    lands: onClock(lands),
    end: onClock(end),
  }));
}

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
