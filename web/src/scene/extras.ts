import { CylinderGeometry, TorusGeometry } from "three";
import type { Extra } from "../api/protocol.ts";
import {
  ball,
  blend,
  block,
  type Part,
  pair,
  part,
  place,
  plate,
  post,
  puck,
  starPath,
  upright,
} from "./kit.ts";

/** What a pupil can buy to wear. They are larger than life, to be seen from across the room. */
export const extraParts: Record<Extra, () => Part[]> = {
  "bow-tie": () => {
    const wings = pair((side) => [
      part(post(0.04, 0.18, 0.32), "berry", { turn: [0, 0, (side * Math.PI) / 2] }),
    ]);
    const knot = part(ball(0.085, 8), "white", { at: [0, 0, 0.06] });
    return place([...wings, knot], { at: [0, 0.21, 0.5], size: [1, 1, 0.7] });
  },
  glasses: () =>
    pair((side) => [
      part(new TorusGeometry(0.235, 0.045, 5, 16), "grape", { at: [side * 0.245, 0.76, 0.54] }),
      part(block(0.06, 0.06, 0.6, 0.02), "grape", { at: [side * 0.52, 0.8, 0.24] }),
    ]),
  moustache: () => {
    const hair = blend("wood", "ink", 0.75);
    return pair((side) => [
      part(ball(0.1), hair, {
        at: [side * 0.17, 0.46, 0.5],
        turn: [0, 0, -side * 0.25],
        size: [2, 0.9, 0.8],
      }),
      part(ball(0.06, 8), hair, { at: [side * 0.38, 0.48, 0.48], size: [1, 1.4, 1] }),
    ]);
  },
  scarf: () => [
    part(block(1.14, 0.2, 1, 0.1, 2), "leaf", { at: [0, 0.25, 0] }),
    ...place(
      [
        part(block(0.22, 0.09, 0.5, 0.04), "leaf"),
        part(block(0.23, 0.1, 0.1, 0.02), "white", { at: [0, 0, 0.12] }),
      ],
      { at: [0.38, 0.2, 0.62], turn: [0.45, 0.5, 0] },
    ),
  ],
  medal: () => [
    ...pair((side) => [
      part(block(0.42, 0.1, 0.12, 0.02), "deep", {
        at: [side * 0.27, 0.33, 0.42],
        turn: [0, side * 0.2, side * 0.45],
      }),
    ]),
    ...place(
      [
        part(puck(0.19, 0.07), "sun"),
        part(plate(starPath, 0.05), "orange", { at: [0, 0.08, 0], size: 0.26 }),
      ],
      { at: [0, 0.17, 0.5], turn: upright },
    ),
  ],
  cape: () => [
    part(new CylinderGeometry(0.62, 0.95, 0.85, 10), "berry", {
      at: [0, 0.52, -0.34],
      turn: [0.18, 0, 0],
      size: [1, 1, 0.4],
    }),
    ...pair((side) => [part(ball(0.09, 8), "sun", { at: [side * 0.55, 0.88, -0.05] })]),
  ],
};
