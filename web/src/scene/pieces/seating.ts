import type { PieceId } from "../../api/protocol.ts";
import { type FaceOff, sideOf } from "../show/moment.ts";

/** A piece's place on its tile, east and south of the centre, and how far it shrinks to fit. */
export interface Seat {
  x: number;
  z: number;
  size: number;
}

export const baseRadius = 0.68;

function row(index: number, count: number, z: number): Seat {
  const size = count > 3 ? 0.55 : 0.75;
  return { x: (index - (count - 1) / 2) * baseRadius * 2.05 * size, z, size };
}

/** Shares a tile among the pieces on it. Fighters square up, and the boss looms behind. */
export function seatOf(
  piece: PieceId,
  sharing: PieceId[],
  boss?: PieceId,
  faceOff?: FaceOff,
): Seat {
  const fighters = sharing.filter((each) => faceOff && sideOf(faceOff, each) !== 0);
  if (faceOff && fighters.includes(piece)) {
    return { x: sideOf(faceOff, piece) * (piece === boss ? 1.5 : 1.1), z: 0.2, size: 1.1 };
  }
  if (sharing.length === 1) return { x: 0, z: 0, size: 1.3 };
  const others = sharing.filter((each) => each !== boss && !fighters.includes(each));
  const index = others.indexOf(piece);
  if (piece === boss) return { x: 0, z: fighters.length > 0 ? -2.6 : -0.8, size: 0.85 };
  if (fighters.length > 0) return row(index, others.length, -1.3);
  if (others.length < sharing.length) return row(index, others.length, 0.9);
  const size = Math.max(0.6, 1.1 - others.length * 0.09);
  const radius = (baseRadius * size * 1.04) / Math.sin(Math.PI / others.length);
  const angle = (index / others.length) * Math.PI * 2;
  return { x: -Math.cos(angle) * radius, z: Math.sin(angle) * radius, size };
}
