import { CylinderGeometry, TorusGeometry } from "three";
import type { Extra } from "../../api/protocol.ts";
import {
  around,
  ball,
  blend,
  block,
  dome,
  type Part,
  pair,
  part,
  place,
  plate,
  post,
  puck,
  starPath,
  upright,
} from "../kit.ts";

/** Treasures that take the place of the usual hat. Each stands on the origin. */
const hats = {
  explorer: () => [
    part(post(0.68, 0.44, 0.12, 14), "sand", { at: [0, -0.04, 0] }),
    part(dome(0.44), "sand", { at: [0, 0.1, 0] }),
    part(post(0.455, 0.44, 0.12, 14), "leaf", { at: [0, 0.07, 0] }),
    part(ball(0.07, 6), "wood", { at: [0, 0.55, 0] }),
  ],
  halo: () => [
    part(new TorusGeometry(0.38, 0.08, 6, 18), "sun", { at: [0, 0.34, 0], turn: upright }),
  ],
  chef: () => [
    part(post(0.33, 0.36, 0.4, 12), "white"),
    ...around(5, () => [part(ball(0.27, 8), "white", { at: [0, 0.52, 0.24] })]),
  ],
  ears: () =>
    pair((side) =>
      place(
        [
          part(ball(0.17), "white", { at: [0, 0.38, 0], size: [1, 2.7, 0.6] }),
          part(ball(0.1, 8), "pink", { at: [0, 0.4, 0.07], size: [1, 3.2, 0.6] }),
        ],
        { at: [side * 0.2, -0.04, 0], turn: [0, 0, -side * 0.22] },
      ),
    ),
  propeller: () => [
    part(dome(0.45), "deep", { at: [0, -0.03, 0], size: [1, 0.75, 1] }),
    part(post(0.04, 0.04, 0.56, 5), "sun"),
    ...around(3, () => [
      part(ball(0.13, 8), "grass", { at: [0, 0.55, 0.27], turn: [0, 0, 0.4], size: [1, 0.3, 2.2] }),
    ]),
  ],
  pineapple: () => [
    part(ball(0.33), "sun", { at: [0, 0.26, 0], size: [1, 1.15, 1] }),
    ...around(8, (index) => [
      part(ball(0.06, 4), "orange", { at: [0, 0.18 + (index % 2) * 0.2, 0.31] }),
      part(post(0.09, 0.01, 0.42, 4), "leaf", {
        at: [0, 0.56, 0],
        turn: [0.2 + (index % 2) * 0.5, 0, 0],
      }),
    ]),
  ],
} satisfies Partial<Record<Extra, () => Part[]>>;

export function isHat(extra: Extra | undefined): extra is keyof typeof hats {
  return extra !== undefined && extra in hats;
}

/** What a pupil can buy or find to wear. It is larger than life, to be seen across the room. */
export const extraParts: Record<Extra, () => Part[]> = {
  ...hats,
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
  wings: () =>
    pair((side) =>
      [0, 1, 2].map((feather) =>
        part(ball(0.15, 8), "white", {
          at: [side * (0.62 - feather * 0.05), 0.98 - feather * 0.2, -0.52],
          turn: [0, side * 0.25, side * (0.65 - feather * 0.4)],
          size: [3.6 - feather * 0.5, 1, 0.5],
        }),
      ),
    ),
  "rubber-ring": () =>
    around(8, (index) => [
      part(new TorusGeometry(0.62, 0.15, 6, 3, Math.PI / 4), index % 2 ? "white" : "coral", {
        at: [0, 0.24, 0],
        turn: upright,
      }),
    ]),
  garland: () =>
    around(15, (index) => [
      part(ball(0.125, 6), (["pink", "sun", "white"] as const)[index % 3] ?? "pink", {
        at: [0, 0.25, 0.53],
      }),
    ]),
  backpack: () => [
    part(block(0.78, 0.66, 0.4, 0.14, 2), "wood", { at: [0, 0.56, -0.58] }),
    part(block(0.46, 0.3, 0.16), "sun", { at: [0, 0.48, -0.8] }),
    part(block(1.2, 0.28, 0.28, 0.13, 2), "leaf", { at: [0, 1, -0.56] }),
    ...pair((side) => [
      part(block(0.1, 0.12, 0.8, 0.04), "leaf", { at: [side * 0.51, 0.6, -0.1] }),
    ]),
  ],
  tutu: () =>
    around(12, (index) => [
      part(ball(0.22, 6), blend("pink", "white", (index % 2) * 0.35), {
        at: [0, 0.24, 0.58],
        turn: [0.15, 0, 0],
        size: [1, 0.35, 1.4],
      }),
    ]),
  belt: () => [
    part(block(1.06, 0.2, 0.92, 0.1, 2), "berry", { at: [0, 0.25, 0] }),
    part(puck(0.17, 0.08, 6), "sun", { at: [0, 0.22, 0.46], turn: upright, size: [1.5, 1, 1] }),
  ],
};
