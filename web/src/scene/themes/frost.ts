import { OctahedronGeometry } from "three";
import {
  ball,
  blend,
  dome,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  type Triple,
  upright,
} from "../kit.ts";
import { cottage, crag, flowers, lighthouse, rock } from "./common.ts";
import type { Theme } from "./theme.ts";

const snow = blend("white", "sky", 0.15);
const ice = blend("sea", "sky", 0.3);
const needles = blend("leaf", "sea", 0.18);
const stone = blend("slate", "lilac", 0.35);

function pine(): Part[] {
  return [
    part(post(0.13, 0.13, 0.4, 5), "wood"),
    part(post(0.72, 0.3, 0.65, 8), needles, { at: [0, 0.3, 0] }),
    part(post(0.55, 0.2, 0.55, 8), blend(needles, "grass", 0.2), { at: [0, 0.88, 0] }),
    part(post(0.38, 0.02, 0.6, 8), "white", { at: [0, 1.36, 0] }),
  ];
}

function crystals(): Part[] {
  const shard = (x: number, height: number) =>
    part(new OctahedronGeometry(0.22), x === 0 ? "lilac" : ice, {
      at: [x, height * 0.14, Math.abs(x) * 0.4],
      turn: [0, 0.5, -x * 1.6],
      size: [1, height, 1],
    });
  return [shard(0, 3), shard(0.26, 2), shard(-0.24, 1.7)];
}

function penguin(): Part[] {
  return [
    part(ball(0.3, 8), "ink", { at: [0, 0.42, 0], size: [1, 1.45, 1] }),
    part(ball(0.24, 7), "white", { at: [0, 0.38, 0.11], size: [1, 1.4, 1] }),
    part(post(0.07, 0.01, 0.18, 4), "orange", { at: [0, 0.66, 0.22], turn: upright }),
    ...pair((side) => [
      part(ball(0.06, 4), "white", { at: [side * 0.1, 0.74, 0.17] }),
      part(ball(0.11, 4), "orange", { at: [side * 0.13, 0.04, 0.2], size: [1, 0.4, 1.3] }),
    ]),
  ];
}

function penguins(): Part[] {
  const spots: Triple[] = [
    [-0.45, 0, -0.2],
    [0.45, 0, 0],
    [0, 0, 0.55],
  ];
  return spots.flatMap((at, order) =>
    place(penguin(), { at, turn: [0, -at[0], 0], size: order === 2 ? 0.8 : 1.3 }),
  );
}

function snowman(): Part[] {
  return [
    part(ball(0.6), "white", { at: [0, 0.45, 0] }),
    part(puck(0.42, 0.14, 10), "berry", { at: [0, 0.9, 0] }),
    part(ball(0.4), "white", { at: [0, 1.3, 0] }),
    part(post(0.09, 0.01, 0.36, 5), "orange", { at: [0, 1.3, 0.36], turn: upright }),
    ...pair((side) => [part(ball(0.06, 4), "ink", { at: [side * 0.15, 1.45, 0.33] })]),
    part(puck(0.4, 0.06, 10), "ink", { at: [0, 1.62, -0.05] }),
    part(puck(0.25, 0.36, 10), "ink", { at: [0, 1.62, -0.05] }),
  ];
}

function igloo(): Part[] {
  const parts = [
    part(dome(0.95), "sky"),
    ...[0.3, 0.62].map((height) =>
      part(puck(Math.sqrt(0.92 - height ** 2), 0.04, 12), ice, { at: [0, height, 0] }),
    ),
    part(puck(0.46, 0.7, 10), "white", { at: [0, 0.08, 0.5], turn: upright }),
    part(puck(0.3, 0.72, 10), "deep", { at: [0, 0.06, 0.5], turn: upright }),
  ];
  return place(parts, { turn: [0, 0.35, 0] });
}

function peaks(): Part[] {
  const peak = (x: number, z: number, size: number) =>
    place(
      [
        part(post(2.3, 0.95, 2.7, 7), stone),
        part(post(1.08, 0.12, 1.9, 7), "white", { at: [0, 2.55, 0] }),
      ],
      { at: [x, 0, z], size },
    );
  return [
    ...peak(0, -0.4, 1.2),
    ...peak(-2, 0.6, 0.7),
    ...peak(2, 0.5, 0.85),
    ...[-0.8, 0.5].flatMap((x) => place(pine(), { at: [x, 0, 2.5], size: 0.8 })),
  ];
}

function iceberg(): Part[] {
  return [
    part(post(1, 0.9, 0.32, 6), ice),
    part(puck(0.95, 0.14, 6), "white", { at: [0, 0.28, 0] }),
    ...place(penguin(), { at: [0, 0.4, 0], size: 1.2 }),
  ];
}

function whale(): Part[] {
  const skin = blend("deep", "sky", 0.25);
  return [
    part(ball(0.8), skin, { at: [0, 0.1, 0], size: [1.4, 0.85, 1] }),
    part(post(0.25, 0.12, 0.7, 6), skin, { at: [1.15, -0.1, 0], turn: [0, 0, -0.45] }),
    ...pair((side) => [
      part(ball(0.26, 6), skin, { at: [1.48, 0.58, side * 0.24], size: [0.8, 0.4, 1.3] }),
      part(ball(0.16, 6), "white", { at: [-0.3 + side * 0.18, 1.2, 0] }),
    ]),
    part(post(0.05, 0.12, 0.5, 5), "white", { at: [-0.3, 0.7, 0] }),
    part(ball(0.15, 6), "white", { at: [-0.55, 0.36, 0.6] }),
    part(ball(0.08, 4), "ink", { at: [-0.58, 0.4, 0.71] }),
  ];
}

/** Snow, pines and penguins under the northern lights. */
export const frost: Theme = {
  beach: blend("sky", "lilac", 0.2),
  cliff: blend("sea", "deep", 0.3),
  lawn: snow,
  patch: blend("sky", "lilac", 0.18),
  path: blend("lilac", "sky", 0.45),
  stone: ice,
  water: {
    shallows: blend("sea", "deep", 0.2),
    sea: blend("sea", "deep", 0.7),
    deep: blend("deep", "grape", 0.22),
  },
  sky: {
    low: blend("sea", "lilac", 0.45),
    high: blend("ink", "grape", 0.35),
    cloud: blend("sky", "lilac", 0.5),
    sun: "sky",
    aurora: true,
  },
  light: { sun: blend("white", "sand", 0.25), sky: blend("sky", "white", 0.3) },
  trees: [pine],
  shrubs: [crystals, () => rock(stone), crystals],
  sprigs: () => flowers(["white", ice, "white"]),
  tall: [
    snowman,
    () => crag(stone, snow, pine()),
    () => lighthouse("deep"),
    () => cottage("wood", "coral"),
  ],
  low: [penguins, igloo, () => cottage("wood", "coral")],
  wonders: [peaks, peaks],
  afloat: [iceberg, whale, iceberg],
  air: {
    prop: () => [part(new OctahedronGeometry(0.12), "white")],
    paints: ["white"],
    flies: false,
  },
};
