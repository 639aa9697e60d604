import { MathUtils, type Vector3 } from "three";
import type { Board, PieceView, TileId } from "../../api/protocol.ts";
import { positionOf } from "../land/geography.ts";
import { type Cue, type CueOf, isCue, type Moment, progress, sideOf } from "../show/moment.ts";
import { anvilLands, blowFalls } from "../show/timing.ts";
import { type Expression, moodFaces } from "./face.ts";

/** How a piece stands at one instant, before it makes room for others on its tile. */
export interface Pose {
  tile: TileId;
  ground: Vector3;
  lift: number;
  /** Above 1 it is stretched, and below 1 squashed. */
  stretch: number;
  size: number;
  facing: number;
  spin: number;
  lean: number;
  /** A lunge or a recoil, eastwards. */
  shove: number;
  /** It tips back, to show its face to the camera above. */
  tip: number;
  expression: Expression;
}

const still = { lift: 0, stretch: 1, size: 1, facing: 0, spin: 0, lean: 0, shove: 0 };

export const arch = (along: number) => Math.sin(Math.PI * MathUtils.clamp(along, 0, 1));
const wobble = (along: number) => Math.sin(along * 14) * (1 - along) ** 2;

export function tilePosition(board: Board, tile: TileId): Vector3 {
  return positionOf(board.tiles[tile] ?? { x: 0, z: 0 });
}

/** A crouch, a leap and a landing. Returns how much of the flight is done. */
export function hop(pose: Pose, along: number, height: number): number {
  const flight = MathUtils.clamp((along - 0.12) / 0.72, 0, 1);
  pose.lift = 4 * flight * (1 - flight) * height;
  pose.stretch =
    1 + 0.22 * arch(flight) - 0.2 * arch(along / 0.12) - 0.3 * arch((along - 0.84) / 0.16);
  return flight;
}

function walk(pose: Pose, board: Board, { event, start, lands }: CueOf<"walked">, now: number) {
  if (now >= lands) {
    pose.tile = event.path.at(-1) ?? pose.tile;
    pose.ground = tilePosition(board, pose.tile);
    pose.stretch = 1 + 0.2 * wobble(progress(now, lands, lands + 500));
    return;
  }
  const steps = progress(now, start, lands) * event.path.length;
  const from = event.path[Math.floor(steps) - 1] ?? pose.tile;
  const to = event.path[Math.floor(steps)] ?? from;
  const way = tilePosition(board, to).sub(tilePosition(board, from));
  pose.ground = tilePosition(board, from).addScaledVector(way, hop(pose, steps % 1, 1));
  pose.facing = Math.atan2(way.x, way.z);
  pose.tile = to;
}

function flinch(pose: Pose, along: number): void {
  pose.stretch = 1 - 0.4 * wobble(along);
  pose.lean = 0.35 * wobble(along);
  pose.expression = "hurt";
}

/** Under an anvil, it is a pancake until it springs back. */
function flatten(pose: Pose, along: number): void {
  if (along < anvilLands) return;
  pose.expression = "hurt";
  pose.stretch = along < 0.7 ? 0.35 : 1 + 0.5 * wobble((along - 0.7) / 0.3);
}

function react(pose: Pose, board: Board, cue: Cue, now: number): void {
  const { event } = cue;
  const along = progress(now, cue.start, cue.end);
  const cheer = (hops: number, height: number) => {
    pose.expression = "cheer";
    return hop(pose, (along * hops) % 1, height);
  };
  switch (event.type) {
    case "teleported":
      pose.tile = along < 0.5 ? event.from : event.to;
      pose.ground = tilePosition(board, pose.tile);
      pose.size = MathUtils.smoothstep(Math.abs(along - 0.5), 0.08, 0.45);
      pose.lift = (1 - pose.size) * 1.6;
      pose.spin = along * Math.PI * 8;
      break;
    case "turn-began":
    case "reroll-granted":
    case "revived":
    case "buff-gained":
      cheer(2, 0.5);
      break;
    case "rolled":
    case "attacked":
      hop(pose, Math.min(1, along * 3.5), 0.6);
      break;
    case "trophy-won":
      pose.spin = cheer(3, 1.1) * Math.PI * 2;
      break;
    case "points-changed":
    case "health-changed":
      if (event.change > 0) cheer(2, 0.55);
      if (event.change < 0 && event.cause === "trap") flatten(pose, along);
      else if (event.change < 0) flinch(pose, along);
      break;
    case "knocked-out":
      pose.spin = MathUtils.smoothstep(along, 0, 0.7) * Math.PI * 6;
      break;
    default:
  }
}

function spar(pose: Pose, piece: PieceView, { faceOff }: Moment, now: number): void {
  const side = faceOff ? sideOf(faceOff, piece.id) : 0;
  if (!faceOff || side === 0) return;
  pose.facing = -side * 0.75;
  if (pose.expression === "calm") pose.expression = "fierce";
  if (!faceOff.reply) return;
  const { event, lands, end } = faceOff.reply;
  const along = progress(now, lands, end);
  if (piece.id === faceOff.attacker) {
    pose.shove = side * (0.3 * arch(along / 0.3) - 1.3 * arch((along - 0.3) / 0.5));
    pose.lean = -pose.shove * 0.3;
  } else if (event.damage === 0) {
    pose.lift = 1.7 * arch((along - 0.2) / 0.75);
    pose.spin = MathUtils.smoothstep(along, 0.25, 0.9) * Math.PI * 2;
    if (along > 0.2) pose.expression = "cheer";
  } else {
    pose.shove = side * 0.5 * arch((along - blowFalls) / 0.5);
    if (along > blowFalls && along < 1) pose.expression = "hurt";
    pose.lean = -pose.shove;
  }
}

/** While their crews answer, the tokens sway and hop, one after another. */
function fidget(pose: Pose, piece: PieceView, now: number): void {
  const along = (now / 3200 + piece.id * 0.17) % 1;
  pose.lean = 0.12 * Math.sin(along * Math.PI * 4);
  if (along < 0.2) hop(pose, along / 0.2, 0.7);
}

export function standing(tile: TileId, ground: Vector3): Pose {
  return { tile, ground, ...still, tip: 0.28, expression: "calm" };
}

/** With `calm`, for reduced motion, a piece only changes its tile and its expression. */
export function poseOf(piece: PieceView, board: Board, moment: Moment, now: number, calm: boolean) {
  const pose = standing(piece.tile, tilePosition(board, piece.tile));
  if (moment.view.sprint && piece.health > 0) fidget(pose, piece, now);
  for (const cue of moment.cues) {
    if (now < cue.start || !("piece" in cue.event) || cue.event.piece !== piece.id) continue;
    if (isCue(cue, "walked") && now < cue.end + 500) walk(pose, board, cue, now);
    else if (now < cue.end) react(pose, board, cue, now);
  }
  spar(pose, piece, moment, now);
  const { boss, intent } = moment.view;
  if (piece.id === boss?.id && intent?.feeling && pose.expression === "calm") {
    pose.expression = moodFaces[intent.feeling.emotion];
    if (pose.expression === "afraid") pose.lean += 0.04 * Math.sin(now / 25);
  }
  if (piece.health === 0) pose.expression = "dizzy";
  return calm ? { ...pose, ...still, ground: tilePosition(board, pose.tile) } : pose;
}
