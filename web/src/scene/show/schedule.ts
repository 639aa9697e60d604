import type { BoardEvent } from "../../api/protocol.ts";
import type { Received } from "../../api/roomSocket.ts";
import type { Cue } from "./moment.ts";

interface Beat {
  ms: number;
  /** How far through the beat its result may show. */
  lands: number;
  /** Neighbouring events of one run start together. */
  run?: string;
}

const beats: Partial<Record<BoardEvent["type"], Beat>> = {
  "round-began": { ms: 2000, lands: 0, run: "round" },
  revived: { ms: 2000, lands: 0.1, run: "round" },
  "turn-began": { ms: 900, lands: 0 },
  "turn-missed": { ms: 1200, lands: 0 },
  rolled: { ms: 1800, lands: 0.55, run: "dice" },
  // It takes no time, but it keeps one crew's changes from running into the next crew's.
  arrived: { ms: 0, lands: 0 },
  teleported: { ms: 1500, lands: 0.5 },
  "reroll-granted": { ms: 900, lands: 0 },
  "exchange-began": { ms: 1200, lands: 0 },
  attacked: { ms: 1600, lands: 0.6 },
  replied: { ms: 1800, lands: 0.5 },
  "points-changed": { ms: 1300, lands: 0.85, run: "change" },
  "health-changed": { ms: 1300, lands: 0.85, run: "change" },
  "shield-used": { ms: 1300, lands: 0.85, run: "change" },
  "stakes-changed": { ms: 1300, lands: 0.85 },
  "buff-gained": { ms: 2000, lands: 0.85, run: "buff" },
  "knocked-out": { ms: 1800, lands: 0 },
  "trophy-won": { ms: 2500, lands: 0.85 },
  "milestone-reached": { ms: 1800, lands: 0 },
};

const resultEvents = ["points-changed", "health-changed", "stakes-changed", "buff-gained"];

function beatOf(event: BoardEvent, results: boolean): Beat | undefined {
  if (results && resultEvents.includes(event.type))
    return { ms: 3000, lands: 0.85, run: "results" };
  if (event.type === "walked") return { ms: 350 * event.path.length, lands: 1, run: "walk" };
  if (event.type === "points-changed" && event.cause === "income") {
    return { ms: 2000, lands: 0.85, run: "round" };
  }
  return beats[event.type];
}

/** Lays an update's events end to end, squeezed or stretched to the time that the server left. */
export function schedule({ events, view, receivedAt }: Received): Cue[] {
  const results = view.pace !== "turns" && events.some(({ type }) => type === "quiz-settled");
  let clock = 0;
  let previous: { beat: Beat; start: number } | undefined;
  const planned = events.map((event) => {
    const beat = beatOf(event, results);
    if (!beat) return { event, start: clock, lands: clock, end: clock };
    const start = beat.run && beat.run === previous?.beat.run ? previous.start : clock;
    previous = { beat, start };
    clock = Math.max(clock, start + beat.ms);
    return { event, start, lands: start + beat.ms * beat.lands, end: start + beat.ms };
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
