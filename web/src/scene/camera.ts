import { type Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { PieceId } from "../api/protocol.ts";
import { type Moment, running } from "./moment.ts";

/** The part of the screen that the panels leave free, in fractions from its top left. */
export interface Opening {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Shot {
  target: Vector3;
  distance: number;
  pitch: number;
}

const fieldOfView = 30;
const spread = Math.tan(MathUtils.degToRad(fieldOfView / 2));
const wideEvents = ["round-began", "turn-began", "teleported", "milestone-reached"];
const widePhases = ["setup", "round-start", "quiz", "game-end"];

/** The piece to follow, or nothing when the whole board should show. */
function subjectOf({ view, cues, faceOff }: Moment, now: number): PieceId | undefined {
  if (view.status !== "playing") return undefined;
  if (faceOff) return faceOff.defender;
  // Arrivals come too fast to chase, and every crew is looking for its own token.
  if (view.pace === "together") return undefined;
  const playing = running(cues, now).map((cue) => cue.event);
  if (playing.some((event) => wideEvents.includes(event.type))) return undefined;
  const busy = new Set(playing.flatMap((event) => ("piece" in event ? [event.piece] : [])));
  if (busy.size > 0) return busy.size === 1 ? [...busy][0] : undefined;
  return widePhases.includes(view.phase) ? undefined : view.turn;
}

/** Follows and zooms but never turns, because the controllers call north "Up". */
export class Rig {
  readonly camera = new PerspectiveCamera(fieldOfView);
  private shot?: Shot;
  private readonly centre = new Vector3(0.5, 0.5);

  constructor(private readonly bounds: Box3) {}

  get distance(): number {
    return this.shot?.distance ?? 1;
  }

  choose(moment: Moment, now: number, groundOf: (piece: PieceId) => Vector3 | undefined) {
    const subject = subjectOf(moment, now);
    const ground = subject === undefined ? undefined : groundOf(subject);
    if (!ground) return undefined;
    const target = ground.clone().add(new Vector3(0, 0.4, 0));
    if (moment.faceOff) return { target: target.setY(target.y + 0.6), distance: 17, pitch: 0.58 };
    if (moment.view.ballot?.prompt === "way") return { target, distance: 38, pitch: 0.95 };
    return { target, distance: 27, pitch: 0.74 };
  }

  /** Glides towards a shot, or without one towards the whole board. */
  update(close: Shot | undefined, aspect: number, opening: Opening, ease: number): void {
    const wanted = close ?? this.overview(aspect, opening);
    const pull = this.shot ? ease : 1;
    this.shot ??= wanted;
    const { shot, camera, centre } = this;
    shot.target.lerp(wanted.target, pull);
    shot.distance = MathUtils.lerp(shot.distance, wanted.distance, pull);
    shot.pitch = MathUtils.lerp(shot.pitch, wanted.pitch, pull);
    const { left, top, right, bottom } = opening;
    centre.lerp(new Vector3((left + right) / 2, (top + bottom) / 2), pull);
    camera.position.set(0, Math.sin(shot.pitch), Math.cos(shot.pitch));
    camera.position.multiplyScalar(shot.distance).add(shot.target);
    camera.lookAt(shot.target);
    camera.near = shot.distance / 4;
    camera.far = shot.distance * 8;
    camera.setViewOffset(aspect, 1, (0.5 - centre.x) * aspect, 0.5 - centre.y, aspect, 1);
    camera.updateMatrixWorld();
  }

  // The near edge of the board looks largest, so it is the one that must fit.
  private overview(aspect: number, { left, top, right, bottom }: Opening): Shot {
    const pitch = 0.86;
    const size = this.bounds.getSize(new Vector3());
    const halfDepth = size.z / 2 + 2;
    const forWidth = (size.x / 2 + 2) / (spread * aspect * (right - left));
    const forDepth = (halfDepth * Math.sin(pitch)) / (spread * (bottom - top));
    const distance = Math.max(forWidth + halfDepth * Math.cos(pitch), forDepth * 1.04, 24);
    const target = this.bounds.getCenter(new Vector3());
    target.z += (halfDepth * halfDepth * Math.cos(pitch)) / distance - 0.5;
    return { target, distance, pitch };
  }
}
