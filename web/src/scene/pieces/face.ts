import { type BufferGeometry, CircleGeometry, TorusGeometry } from "three";
import type { Emotion } from "../../api/protocol.ts";
import { ball, blend, block, dome, type Paint, type Part, pair, part, place } from "../kit.ts";

export type Expression =
  "calm" | "blink" | "cheer" | "fierce" | "hurt" | "dizzy" | "afraid" | "sad" | "tired";

export const moodFaces: Record<Emotion, Expression> = {
  happiness: "cheer",
  anger: "fierce",
  fear: "afraid",
  sadness: "sad",
  fatigue: "tired",
};

/** An arc like a smile. */
function arc(radius: number, thickness: number, sweep = Math.PI): BufferGeometry {
  return new TorusGeometry(radius, thickness, 4, Math.ceil(sweep * 3), sweep).rotateZ(Math.PI);
}

/** An eye of radius 1. */
function eye(expression: Expression, side: number, skin: Paint): Part[] {
  if (expression === "blink") return [part(arc(0.75, 0.17), "ink", { at: [0, 0.1, 0.2] })];
  if (expression === "cheer") {
    return [part(arc(0.72, 0.22), "ink", { at: [0, -0.2, 0.25], turn: [0, 0, Math.PI] })];
  }
  if (expression === "hurt") {
    return pair((slope) => [
      part(block(1.5, 0.36, 0.4, 0.12), "ink", {
        at: [0, slope * 0.3, 0.25],
        turn: [0, 0, slope * side * 0.45],
      }),
    ]);
  }
  const white = [
    part(ball(1.07, 14), blend(skin, "ink", 0.6), { at: [0, 0, -0.04], size: [1, 1.15, 0.35] }),
    part(ball(1, 14), "white", { size: [1, 1.15, 0.55] }),
  ];
  if (expression === "dizzy") {
    const coil = (radius: number, turn: number) =>
      part(arc(radius, 0.11, 4.8), "ink", { at: [0, 0, 0.62 - radius * 0.3], turn: [0, 0, turn] });
    return [...white, coil(0.62, side), coil(0.28, side + 3)];
  }
  if (expression === "afraid") {
    return place([...white, part(ball(0.26), "ink", { at: [0, 0, 0.5] })], { size: 1.12 });
  }
  const lid = part(dome(1.1), blend(skin, "ink", 0.2), {
    at: [0, expression === "tired" ? -0.05 : 0.25, 0],
    turn: [0, 0, expression === "sad" ? -side * 0.45 : 0],
    size: [1, expression === "tired" ? 1.2 : 0.95, 0.75],
  });
  const tear = part(ball(0.3, 8), "sky", { at: [side * 0.6, -1.3, 0.4], size: [1, 1.5, 0.6] });
  return [
    ...white,
    ...(expression === "tired" ? [lid] : expression === "sad" ? [lid, tear] : []),
    part(ball(0.58), "ink", { at: [-side * 0.1, 0.05, 0.4], size: [1, 1.15, 0.45] }),
    part(ball(0.2, 6), "white", { at: [0.14 - side * 0.1, 0.36, 0.6] }),
  ];
}

export function eyes(expression: Expression, apart: number, radius: number, skin: Paint): Part[] {
  return pair((side) =>
    place(eye(expression, side, skin), { at: [side * apart, 0, 0], size: radius }),
  );
}

/** Brows that slope down to the nose by `scowl`, or up if that is negative. */
export function brows(apart: number, width: number, scowl: number): Part[] {
  return pair((side) => [
    part(block(width, width * 0.26, width * 0.3, width * 0.1), "ink", {
      at: [side * apart, 0, 0],
      turn: [0, side * 0.25, side * scowl],
    }),
  ]);
}

/** A mouth of radius 1. */
export function mouth(expression: Expression): Part[] {
  if (expression === "cheer" || expression === "fierce") {
    return [
      part(new CircleGeometry(1.35, 10, Math.PI, Math.PI), "ink", { at: [0, 0.25, 0.2] }),
      part(ball(0.6, 8), "coral", { at: [0, -0.62, 0.2], size: [1.1, 0.65, 0.2] }),
    ];
  }
  if (expression === "sad" || expression === "afraid") {
    return [part(arc(0.9, 0.28), "ink", { at: [0, -0.9, 0], turn: [0, 0, Math.PI] })];
  }
  if (expression === "hurt" || expression === "dizzy" || expression === "tired") {
    return [part(ball(0.7, 8), "ink", { at: [0, -0.4, 0], size: [0.9, 1, 0.4] })];
  }
  return [part(arc(1, 0.28), "ink")];
}
