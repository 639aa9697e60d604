import { TorusGeometry } from "three";
import {
  around,
  ball,
  blend,
  limb,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  type Triple,
  upright,
} from "../kit.ts";
import type { Figure } from "./avatar.ts";
import { brows, type Expression, eyes, mouth } from "./face.ts";

const skin = blend("grape", "lilac", 0.25);

const scowls: Record<Expression, number> = {
  calm: 0.12,
  blink: 0.12,
  cheer: 0.05,
  fierce: 0.55,
  hurt: -0.35,
  dizzy: -0.3,
  afraid: -0.55,
  sad: -0.4,
  tired: 0,
};

function arm(spine: Triple[], radius: number, suckers: Triple[]): Part[] {
  return [
    part(limb(spine, radius, 16, 8), skin),
    ...suckers.map((at, order) => part(ball(radius * (0.42 - order * 0.06), 6), "pink", { at })),
  ];
}

/** One of the great arms that rise from the sea. */
export function seaArm(): Part[] {
  const spine: Triple[] = [
    [0, -0.2, 0],
    [0.3, 1, 0],
    [-0.25, 2.1, 0],
    [-0.1, 3, 0],
    [0.6, 3.2, 0],
    [0.8, 2.7, 0],
  ];
  const suckers: Triple[] = [
    [0.7, 0.7, 0],
    [0.5, 1.4, 0],
    [0.12, 2.05, 0],
    [0.08, 2.7, 0],
  ];
  return [
    ...arm(spine, 0.6, suckers),
    part(new TorusGeometry(0.68, 0.16, 5, 12), "white", { turn: upright }),
  ];
}

function face(expression: Expression): Part[] {
  const fangs = pair((side) => [
    part(post(0.01, 0.1, 0.22, 6), "white", {
      at: [side * 0.2, expression === "fierce" ? 0.86 : 0.62, 1.02],
    }),
  ]);
  return [
    ...place(eyes(expression, 0.42, 0.36, skin), { at: [0, 1.55, 0.86] }),
    ...place(brows(0.44, 0.62, scowls[expression]), { at: [0, 2.02, 0.86] }),
    ...place(mouth(expression), { at: [0, 1.02, 0.92], size: [0.38, 0.26, 0.3] }),
    ...(scowls[expression] > 0 ? fangs : []),
  ];
}

export function kraken(): Figure {
  const spine: Triple[] = [
    [0, 0.5, 0.3],
    [0, 0.25, 0.95],
    [0, 0.35, 1.45],
    [0, 0.9, 1.65],
    [0, 1.2, 1.4],
  ];
  const suckers: Triple[] = [
    [0, 0.3, 1.6],
    [0, 0.62, 1.75],
    [0, 0.95, 1.76],
  ];
  const crown = [
    part(post(0.36, 0.44, 0.24, 10), "sun"),
    ...around(5, () => [
      part(post(0.15, 0.03, 0.34, 5), "sun", { at: [0, 0.2, 0.34] }),
      part(ball(0.08, 6), "coral", { at: [0, 0.56, 0.34] }),
    ]),
  ];
  return {
    base: [part(puck(1.3, 0.08, 20), "white"), part(puck(1.15, 0.14, 20), "sea")],
    body: [
      part(ball(1, 20), skin, { at: [0, 1.5, -0.08], size: [1.12, 1.15, 1.02] }),
      part(ball(0.85, 14), skin, { at: [0, 0.7, 0.08], size: [1, 0.8, 1] }),
      part(ball(0.2, 8), "pink", { at: [0.62, 2.3, 0.1], size: [1, 0.7, 1] }),
      part(ball(0.13, 8), "pink", { at: [0.88, 2, 0.18] }),
      ...place(crown, { at: [-0.25, 2.52, -0.1], turn: [-0.1, 0, 0.28] }),
    ],
    face,
    height: 3.2,
    tentacle: arm(spine, 0.36, suckers),
  };
}
