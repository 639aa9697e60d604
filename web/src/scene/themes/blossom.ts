import { CylinderGeometry, TorusGeometry } from "three";
import {
  around,
  ball,
  blend,
  block,
  dome,
  type Paint,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  upright,
} from "../kit.ts";
import { bush, cottage, crag, flowers, sailingBoat } from "./common.ts";
import type { Theme } from "./theme.ts";

const cliff = blend("lilac", "grape", 0.45);
const lawn = blend("grass", "sea", 0.3).lerp(blend("white", "grass", 0.5), 0.35);

function blossomTree(petals: Paint): Part[] {
  return [
    part(post(0.17, 0.11, 1, 6), "wood"),
    part(ball(0.66, 9), petals, { at: [0, 1.4, 0], size: [1, 0.85, 1] }),
    part(ball(0.42, 7), blend(petals, "white", 0.3), { at: [0.5, 1.15, 0.2] }),
    part(ball(0.38, 7), blend(petals, "berry", 0.15), { at: [-0.48, 1.1, 0.1] }),
  ];
}

function toadstool(): Part[] {
  return [
    part(post(0.16, 0.12, 0.34, 6), "cream"),
    part(dome(0.38, 8), "coral", { at: [0, 0.3, 0], size: [1, 0.75, 1] }),
    ...around(3, () => [part(ball(0.08, 4), "white", { at: [0, 0.5, 0.22] })]),
  ];
}

function toadstoolHouse(): Part[] {
  return [
    part(post(0.62, 0.48, 0.85, 10), "cream"),
    part(dome(1), "coral", { at: [0, 0.85, 0], size: [1, 0.7, 1] }),
    ...around(6, () => [part(ball(0.19, 6), "white", { at: [0, 1.3, 0.62], size: [1, 0.6, 1] })]),
    part(block(0.36, 0.55, 0.2), "wood", { at: [0, 0.24, 0.54] }),
  ];
}

function windmill(): Part[] {
  const sails = around(4, () => [
    part(block(0.1, 0.08, 1.3, 0.03), "wood", { at: [0, 0, 0.65] }),
    part(block(0.4, 0.06, 0.95, 0.03), "white", { at: [0.2, 0, 0.82] }),
  ]);
  const wheel = place([...sails, part(ball(0.16, 6), "sun")], { turn: [0, 0.6, 0] });
  return [
    part(post(0.75, 0.48, 2, 10), "sand"),
    part(dome(0.58), "berry", { at: [0, 1.95, 0], size: [1, 1.2, 1] }),
    part(block(0.36, 0.55, 0.2), "berry", { at: [0, 0.24, 0.68] }),
    ...place(wheel, { at: [0, 2, 0.7], turn: [1.35, 0, 0] }),
  ];
}

function tulipBed(): Part[] {
  const paints: Paint[] = ["sun", "coral", "white"];
  const tulips = paints.flatMap((paint, row) =>
    [-1, 0, 1].map((column) =>
      part(ball(0.17, 6), paint, {
        at: [column * 0.46, 0.36, (row - 1) * 0.42],
        size: [1, 1.3, 1],
      }),
    ),
  );
  return [part(block(1.6, 0.36, 1.45, 0.12), blend("grass", "leaf", 0.6)), ...tulips];
}

function castle(): Part[] {
  const tower = (x: number, z: number, radius: number, height: number) => [
    part(post(radius, radius, height, 10), "cream", { at: [x, 0, z] }),
    part(post(radius * 1.3, 0.03, radius * 2.2, 10), "berry", { at: [x, height, z] }),
    part(block(0.3, 0.5, 0.2), "grape", { at: [x, height - 0.6, z + radius - 0.06] }),
  ];
  return [
    part(block(4, 1.8, 2, 0.12), "cream", { at: [0, 0.8, 0.2] }),
    part(block(0.9, 1.3, 0.3, 0.14), "grape", { at: [0, 0.5, 1.15] }),
    ...tower(0, -0.3, 0.85, 3.3),
    ...pair((side) => [
      ...tower(side * 2, 0.8, 0.62, 2.2),
      ...place(blossomTree("pink"), { at: [side * 3.2, 0, 1] }),
    ]),
  ];
}

function rainbow(): Part[] {
  const paints: Paint[] = ["lilac", "sea", "grass", "sun", "coral"];
  return [
    ...paints.map((paint, band) =>
      part(new TorusGeometry(1.9 + band * 0.36, 0.22, 5, 18, Math.PI), paint, {
        size: [1, 1.25, 1],
      }),
    ),
    ...pair((side) => [
      part(ball(1), "white", { at: [side * 2.7, 0.3, 0.3], size: [1.2, 0.75, 0.9] }),
      part(ball(0.65), "white", { at: [side * 1.8, 0.2, 0.8] }),
    ]),
    ...place(blossomTree("pink"), { at: [0, 0, 0.8] }),
  ];
}

function waterLily(): Part[] {
  const pad = (radius: number) => new CylinderGeometry(radius, radius, 0.1, 10, 1, false, 0.5, 5.7);
  return [
    part(pad(0.85), "grass", { at: [0, 0.06, 0] }),
    part(pad(0.45), blend("grass", "leaf", 0.4), { at: [1.05, 0.06, 0.6], turn: [0, 2, 0] }),
    ...around(6, () => [
      part(ball(0.17, 5), "white", {
        at: [0, 0.26, 0.26],
        turn: [-0.5, 0, 0],
        size: [1, 0.6, 1.7],
      }),
    ]),
    part(puck(0.14, 0.14, 6), "sun", { at: [0, 0.22, 0] }),
  ];
}

function butterfly(): Part[] {
  return [
    part(post(0.05, 0.05, 0.44, 4), "ink", { at: [0, 0, -0.22], turn: upright }),
    ...pair((side) =>
      [0.15, -0.16].map((z) =>
        part(ball(z > 0 ? 0.26 : 0.19, 6), "white", {
          at: [side * 0.24, 0.12, z],
          turn: [0, 0, side * 0.5],
          size: [1, 0.1, 0.8],
        }),
      ),
    ),
  ];
}

/** Sunset over orchards, windmills and butterflies. */
export const blossom: Theme = {
  beach: blend("cream", "pink", 0.35),
  cliff,
  lawn,
  patch: blend("pink", "white", 0.35),
  path: "cream",
  stone: blend("lilac", "white", 0.25),
  water: {
    shallows: blend("sky", "lilac", 0.35),
    sea: blend("lilac", "sea", 0.3),
    deep: blend("lilac", "grape", 0.42),
  },
  sky: {
    low: blend("sand", "orange", 0.3),
    high: blend("pink", "lilac", 0.35),
    cloud: blend("white", "pink", 0.25),
    sun: blend("sun", "white", 0.4),
  },
  light: { sun: blend("sand", "white", 0.5), sky: blend("white", "pink", 0.08) },
  trees: [
    () => blossomTree("pink"),
    () => blossomTree(blend("white", "pink", 0.4)),
    () => blossomTree("pink"),
  ],
  shrubs: [toadstool, () => bush("lilac", "pink")],
  sprigs: () => flowers(["sun", "white", "coral"]),
  tall: [windmill, () => crag(cliff, lawn, blossomTree("pink")), toadstoolHouse],
  low: [tulipBed, () => cottage("cream", "deep"), toadstoolHouse],
  wonders: [castle, rainbow],
  afloat: [waterLily, () => sailingBoat("berry", "pink"), waterLily],
  air: { prop: butterfly, paints: ["sun", "orange", "white", "sea"], flies: true },
};
