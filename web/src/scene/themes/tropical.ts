import { SphereGeometry, TorusGeometry } from "three";
import {
  around,
  ball,
  blend,
  block,
  limb,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  turned,
  upright,
} from "../kit.ts";
import { bush, crag, flowers, lighthouse, rock, sailingBoat } from "./common.ts";
import type { Theme } from "./theme.ts";

const stone = blend("slate", "sky", 0.4);
const cliff = blend("wood", "orange", 0.45);
const foliage = blend("grass", "leaf", 0.6);

function palm(): Part[] {
  const trunk = [0, 1, 2, 3].map((ring) =>
    part(post(0.12, 0.17, 0.46, 6), blend("wood", "sand", (ring % 2) * 0.25), {
      at: [ring * ring * 0.025, ring * 0.42, 0],
      turn: [0, 0, -ring * 0.08],
    }),
  );
  const fronds = around(6, (index) => [
    part(new SphereGeometry(1, 6, 3), blend("grass", "leaf", 0.45 + (index % 2) * 0.3), {
      at: [0, -0.06, 0.52],
      turn: [0.3 + (index % 2) * 0.2, 0, 0],
      size: [0.29, 0.11, 0.62],
    }),
  ]);
  const nut = part(ball(0.14, 6), "wood", { at: [0.05, -0.2, 0.16] });
  return [...trunk, ...place([...fronds, nut], { at: [0.34, 1.8, 0] })];
}

function hut(): Part[] {
  return [
    part(post(0.72, 0.68, 0.85, 10), "cream"),
    part(post(1.08, 0.45, 0.5, 10), "orange", { at: [0, 0.8, 0] }),
    part(post(0.62, 0.03, 0.55, 10), "sun", { at: [0, 1.24, 0] }),
    part(block(0.42, 0.62, 0.2), "wood", { at: [0, 0.28, 0.65] }),
  ];
}

function chest(): Part[] {
  const parts = [
    part(block(1, 0.5, 0.7), "wood", { at: [0, 0.25, 0] }),
    part(block(1, 0.22, 0.7), "wood", { at: [0, 0.78, -0.4], turn: [-1.1, 0, 0] }),
    part(ball(0.42, 8), "sun", { at: [0, 0.48, 0], size: [1, 0.5, 0.7] }),
    part(block(0.18, 0.22, 0.1, 0.03), "sun", { at: [0, 0.36, 0.36] }),
  ];
  return place(parts, { turn: [0, -0.35, 0] });
}

function parasol(): Part[] {
  const canopy = around(8, (index) => [
    part(new SphereGeometry(0.85, 1, 3, 0, Math.PI / 4, 0, 1.2), index % 2 ? "white" : "pink", {
      at: [0, 0.65, 0],
      size: [1, 0.7, 1],
    }),
  ]);
  return [
    ...place([...canopy, part(post(0.04, 0.04, 1.3, 5), "white")], { turn: [-0.2, 0, 0.2] }),
    part(block(0.55, 0.06, 1, 0.03), "lilac", { at: [0.5, 0.02, 0.4], turn: [0, 0.4, 0] }),
  ];
}

function volcano(): Part[] {
  const cone: [number, number][] = [
    [3.3, 0],
    [2, 1.5],
    [1.15, 3.7],
    [0.95, 3.85],
    [0.7, 3.6],
  ];
  const lava = (turn: number, length: number) =>
    part(
      limb(
        [
          [0, 3.75, 0.85],
          [0.1, 3, 1.4],
          [-0.1, 3.7 - length, 1.15 + length * 0.4],
        ],
        0.36,
        6,
        6,
      ),
      "orange",
      { turn: [0, turn, 0] },
    );
  return [
    part(turned(cone, 11), blend("wood", "grape", 0.35)),
    part(puck(0.85, 0.2), "orange", { at: [0, 3.6, 0] }),
    lava(-0.6, 1.4),
    lava(0.4, 2.2),
    ...[0, 1, 2].map((puff) =>
      part(ball(0.5 + puff * 0.2), "white", { at: [puff * 0.8, 4.5 + puff * 0.65, 0] }),
    ),
    ...around(7, (index) =>
      place(index % 2 ? palm() : bush(foliage, "grass"), { at: [3.3, 0, 0], size: 0.9 }),
    ),
  ];
}

function stoneArch(): Part[] {
  return [
    part(new TorusGeometry(1.9, 0.85, 6, 9, Math.PI), cliff, { size: [1, 1.3, 1.3] }),
    part(puck(1.5, 0.35, 9), "grass", { at: [0, 3.25, 0], size: [1, 1, 0.8] }),
    ...place(palm(), { at: [0.3, 3.5, 0] }),
    ...pair((side) => place(bush(foliage, "grass"), { at: [side * 2.6, 0, 1.4], size: 1.5 })),
  ];
}

function rubberRing(): Part[] {
  return around(6, (index) => [
    part(new TorusGeometry(0.55, 0.22, 6, 3, Math.PI / 3), index % 2 ? "white" : "coral", {
      turn: upright,
    }),
  ]);
}

function gull(): Part[] {
  return [
    part(ball(0.16, 6), "white", { size: [1, 1, 2.2] }),
    part(ball(0.07, 4), "orange", { at: [0, 0, 0.38] }),
    ...pair((side) => [
      part(ball(0.4, 6), "white", {
        at: [side * 0.38, 0.16, 0],
        turn: [0, 0, side * 0.45],
        size: [1, 0.1, 0.35],
      }),
    ]),
  ];
}

/** Noon among palms and beaches. */
export const tropical: Theme = {
  beach: "sand",
  cliff,
  lawn: blend("grass", "sun", 0.08),
  patch: blend("grass", "sun", 0.3),
  path: "sand",
  stone,
  water: {
    shallows: blend("sea", "sky", 0.3).lerp(blend("grass", "white", 0.2), 0.2),
    sea: "sea",
    deep: blend("sea", "deep", 0.5),
  },
  sky: {
    low: blend("sky", "white", 0.3),
    high: blend("sea", "lilac", 0.3),
    cloud: "white",
    sun: "cream",
  },
  light: { sun: blend("white", "sand", 0.45), sky: blend("sky", "white", 0.35) },
  trees: [palm, palm, () => bush(foliage, "grass")],
  shrubs: [() => bush(foliage, blend("grass", "leaf", 0.35)), () => rock(stone)],
  sprigs: () => flowers(["pink", "white", "sun"]),
  tall: [() => lighthouse("coral"), () => crag(cliff, "grass", palm()), hut],
  low: [chest, hut, parasol],
  wonders: [volcano, stoneArch],
  afloat: [() => sailingBoat("coral", "sun"), rubberRing],
  air: { prop: gull, paints: ["white"], flies: true },
};
