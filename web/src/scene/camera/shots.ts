import { type Box3, Vector3 } from "three";
import type { Board, PieceId } from "../../api/protocol.ts";
import { slideAt } from "../../ui/slides.ts";
import type { Cast } from "../pieces/cast.ts";
import { tilePosition } from "../pieces/pose.ts";
import { beside } from "../pool.ts";
import { isCue, type Moment, progress, running } from "../show/moment.ts";
import { anvilLands, blowFalls } from "../show/timing.ts";

export interface Shot {
  target: Vector3;
  distance: number;
  pitch: number;
}

const wideEvents = ["round-began", "turn-began", "teleported", "milestone-reached"];
const widePhases = ["setup", "round-start", "quiz", "game-end"];

/** The piece to follow, or nothing when the whole board should show. */
function subjectOf({ view, cues, faceOff }: Moment, now: number): PieceId | undefined {
  if (view.status !== "playing") return undefined;
  if (faceOff) return faceOff.defender;
  const playing = running(cues, now).map((cue) => cue.event);
  const winner = playing.find((event) => event.type === "trophy-won");
  // Other arrivals come too fast to chase, and every crew is looking for its own token.
  if (winner || view.pace !== "turns") return winner?.piece;
  if (playing.some((event) => wideEvents.includes(event.type))) return undefined;
  const busy = new Set(playing.flatMap((event) => ("piece" in event ? [event.piece] : [])));
  if (busy.size > 0) return busy.size === 1 ? [...busy][0] : undefined;
  return widePhases.includes(view.phase) ? undefined : view.turn;
}

/** During the introduction, the camera visits what each slide speaks of. */
function tour({ view, receivedAt }: Moment, board: Board, now: number): Shot | undefined {
  if (!view.introduction) return undefined;
  const tile = {
    crews: view.crews[0]?.home,
    answer: undefined,
    move: board.tiles.findIndex(({ type }) => type === "gain"),
    home: view.crews.at(-1)?.home,
    goal: view.boss?.tile,
  }[slideAt(view.introduction, now - receivedAt)];
  if (tile === undefined || tile < 0) return undefined;
  return { target: beside(tilePosition(board, tile), 0, 1.3), distance: 24, pitch: 0.5 };
}

/** A near view of what is happening, or nothing when the whole board should show. */
export function closeShot(moment: Moment, board: Board, cast: Cast, now: number): Shot | undefined {
  const subject = subjectOf(moment, now);
  const ground = subject === undefined ? undefined : cast.groundOf(subject);
  if (!ground) return tour(moment, board, now);
  if (moment.faceOff) return { target: beside(ground, 0, 1.1), distance: 18, pitch: 0.5 };
  if (moment.view.ballot?.prompt === "way")
    return { target: ground.clone(), distance: 40, pitch: 0.95 };
  if (running(moment.cues, now).some((cue) => isCue(cue, "trophy-won"))) {
    return { target: beside(ground, 0, 2.4), distance: 24, pitch: 0.45 };
  }
  return { target: beside(ground, 0, 1.2), distance: 29, pitch: 0.66 };
}

/** From the sea to the south, with the islands and the sky behind the podium. */
export function podiumShot({ min, max }: Box3): Shot {
  return { target: new Vector3((min.x + max.x) / 2, 5.8, max.z + 18), distance: 25, pitch: 0.22 };
}

/** How far the camera is jolted by an anvil, a blow or the Kraken's waking. */
export function shakeAt({ cues, view }: Moment, now: number): number {
  const jolts = running(cues, now).flatMap(({ event, start, lands, end }) => {
    if (event.type === "health-changed" && event.cause === "trap") {
      return start + (end - start) * anvilLands;
    }
    if (event.type === "replied" && event.damage > 0) return lands + (end - lands) * blowFalls;
    return event.type === "turn-began" && event.piece === view.boss?.id ? start : [];
  });
  const along = Math.min(1, ...jolts.map((at) => progress(now, at, at + 350)));
  return Math.sin(along * 20) * (1 - along) * 0.16;
}
