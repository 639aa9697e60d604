import type { BoardEvent, PieceId, PieceView, View } from "../../api/protocol.ts";

/** An event's place on the clock of `performance.now()`. Its result may show once it `lands`. */
export interface Cue<Event extends BoardEvent = BoardEvent> {
  event: Event;
  start: number;
  lands: number;
  end: number;
}

export type CueOf<Type extends BoardEvent["type"]> = Cue<Extract<BoardEvent, { type: Type }>>;

/** One exchange of a fight, with the rolls that have begun. */
export interface FaceOff {
  attacker: PieceId;
  defender: PieceId;
  attack?: CueOf<"attacked">;
  reply?: CueOf<"replied">;
}

/**
 * What the audience may know at the time `at`: the newest view, less the results that have not
 * landed. Cues may overlap, and every pose is worked out from the clock, so any number of pieces
 * can move at once and a late frame loses nothing.
 */
export interface Moment {
  at: number;
  view: View;
  receivedAt: number;
  cues: Cue[];
  faceOff?: FaceOff;
}

export function isCue<Type extends BoardEvent["type"]>(cue: Cue, type: Type): cue is CueOf<Type> {
  return cue.event.type === type;
}

export function running(cues: Cue[], now: number): Cue[] {
  return cues.filter((cue) => cue.start <= now && now < cue.end);
}

/** How far `now` is from one time to another, from 0 to 1. */
export function progress(now: number, from: number, to: number): number {
  return now >= to ? 1 : Math.max(0, (now - from) / (to - from));
}

export function piecesOf(view: View): PieceView[] {
  return [...view.crews.map((crew) => crew.piece), ...(view.boss ? [view.boss] : [])];
}

/** Fighters keep their side of the screen through both exchanges: -1 is left and 1 is right. */
export function sideOf({ attacker, defender }: FaceOff, piece: PieceId): -1 | 0 | 1 {
  if (piece !== attacker && piece !== defender) return 0;
  return piece === Math.min(attacker, defender) ? -1 : 1;
}

/** Whether these are the results of a together round, which all crews get at once. */
export function showsResults({ view, cues }: Moment): boolean {
  return view.pace !== "turns" && cues.some((cue) => isCue(cue, "quiz-settled"));
}

/** The damage that right answers do to the boss in these cues. */
export function strikeOf(cues: Cue[]): number {
  return cues
    .filter((cue) => isCue(cue, "health-changed"))
    .reduce((sum, { event }) => sum - (event.cause === "strike" ? event.change : 0), 0);
}
