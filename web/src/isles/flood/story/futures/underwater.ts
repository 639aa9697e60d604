import { DodecahedronGeometry, TorusGeometry, Vector3 } from "three";
import {
  around,
  ball,
  blend,
  dome,
  limb,
  type Paint,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  scatter,
  upright,
} from "../../../../scene/kit.ts";
import {
  circling,
  crate,
  gabledHouse,
  onEachSide,
  pickOf,
  plumes,
  slab,
  strew,
  strip,
  times,
} from "./shapes.ts";
import type { Flock, Style } from "./style.ts";

const stone = blend("slate", "sky", 0.4);
const corals: Paint[] = ["coral", "pink", "orange", "lilac", "sun"];

function coral(luck: number): Part[] {
  const paint = pickOf(corals, luck);
  if ((luck * 7) % 1 < 0.4) {
    return around(3, (index) => {
      const tube = [
        part(post(0.16, 0.26, 0.7 + index * 0.3, 6), paint),
        part(post(0.17, 0.17, 0.02, 6), "grape", { at: [0, 0.7 + index * 0.3, 0] }),
      ];
      return place(tube, { at: [0, 0, 0.2], turn: [0.25, 0, 0] });
    });
  }
  return around(4, (index) => {
    const tip = 1 + (index % 2) * 0.5;
    // biome-ignore format: one point follows another
    return [part(limb([[0, 0, 0], [0, tip * 0.4, 0.4], [0, tip, 0.55]], 0.22, 4, 5), paint)];
  });
}

function kelp(luck: number): Part[] {
  return around(3, (index) => {
    const height = 3.5 + index + luck * 2;
    const spine = [0, 1, 2, 3, 4].map((joint): [number, number, number] => [
      Math.sin(joint * 2 + index) * 0.3,
      (joint / 4) * height,
      0.4 + joint * 0.2,
    ]);
    const paint = blend("grass", "leaf", 0.3 + index * 0.25);
    return [part(limb(spine, 0.34, 8, 4), paint, { size: [1, 1, 0.5] })];
  });
}

function boulder(radius: number): Part {
  return part(new DodecahedronGeometry(radius), blend("slate", "lilac", 0.4), {
    size: [1, 0.7, 1],
  });
}

function submarine(paint: Paint): Part[] {
  return [
    part(ball(0.85, 12), paint, { at: [0, 0.8, 0], size: [1, 0.9, 1.85] }),
    part(puck(0.42, 0.5, 10), paint, { at: [0, 1.4, 0] }),
    part(post(0.06, 0.06, 0.6, 5), "slate", { at: [0, 1.85, 0] }),
    strip([1.5, 0.12, 0.5], "coral", [0, 0.75, -1.5]),
    strip([0.12, 1.3, 0.5], "coral", [0, 0.2, -1.5]),
    ...times(3, (port) =>
      pair((side) => [part(ball(0.2, 7), "sky", { at: [side * 0.7, 0.95, (port - 1) * 0.6] })]),
    ),
  ];
}

function fish(): Part[] {
  return [
    part(ball(0.3, 7), "white", { size: [0.45, 0.9, 1.3] }),
    part(post(0.28, 0, 0.4, 4), "white", { at: [0, 0, -0.65], turn: upright, size: [0.3, 1, 1] }),
    ...pair((side) => [part(ball(0.05, 4), "ink", { at: [side * 0.1, 0.07, 0.22] })]),
  ];
}

function whale(): Part[] {
  const skin = blend("deep", "lilac", 0.3);
  return [
    part(ball(2, 12), skin, { size: [1, 0.9, 2.4] }),
    part(ball(1.8, 10), "sky", { at: [0, -0.45, 0.4], size: [1, 0.85, 2.2] }),
    ...pair((side) => [
      part(ball(1.3, 7), skin, {
        at: [side, 0.4, -5],
        turn: [0, side * 0.5, 0],
        size: [1, 0.2, 0.6],
      }),
      part(ball(1.2, 7), skin, { at: [side * 2.4, -0.8, 1], size: [1, 0.2, 0.5] }),
    ]),
  ];
}

const sunbeams: Flock = {
  parts: [part(post(2.2, 0.7, 34, 6), "white")],
  count: 12,
  opacity: 0.07,
  pose: (index, seconds) => ({
    at: new Vector3(Math.sin(index * 2.4), 0, Math.cos(index * 2.4)).multiplyScalar(18 + index * 2),
    turn: [0, 0, 0.3 + Math.sin(seconds * 0.4 + index) * 0.03],
  }),
};

/** The old town on the seabed, grown over by a reef. */
export const underwater: Style = {
  sky: { low: blend("sea", "deep", 0.62), high: blend("sea", "sky", 0.4) },
  haze: [6, 75],
  light: { sun: blend("sky", "white", 0.4), sky: blend("sea", "sky", 0.6) },
  looks: {
    seabed: (solid) => [slab(solid, blend("cream", "pink", 0.25), -3, solid.top - 0.03, 40)],
    plaza: (solid) => [
      slab(solid, stone, -0.3, -0.02),
      slab(solid, blend(stone, "white", 0.4), -0.3, 0, -0.7),
    ],
    street: (solid) => [slab(solid, stone, -0.3, -0.04)],
    plot: (solid) => [slab(solid, blend("cream", "lilac", 0.5), -0.3, -0.04, -0.2)],
    house: (_, luck) => [
      ...place(
        gabledHouse(blend("cream", "sea", 0.25), blend(pickOf(corals, luck), "slate", 0.45), "ink"),
        { turn: [0, 0, (luck - 0.5) * 0.16], at: [0, -0.15, 0] },
      ),
      ...place(coral(luck), { at: [0, 5, 1.2] }),
      ...place(coral(1 - luck), { at: [2.1, 0, 2.4], size: 1.2 }),
      ...place(kelp(luck), { at: [-2.6, 0, -1.8] }),
    ],
    vehicle: (_, luck) => submarine(pickOf<Paint>(["sun", "orange"], luck)),
    tree: (_, luck) => [boulder(0.6), ...place(coral(luck), { size: 1.9 })],
    lamp: (_, luck) =>
      place(
        [part(post(0.12, 0.08, 3, 6), "slate"), part(ball(0.3, 8), "sky", { at: [0, 3.1, 0] })],
        {
          turn: [0, 0, (luck - 0.5) * 0.5],
        },
      ),
    reef: ({ width }, luck) => [
      boulder(width * 0.56),
      ...around(5, (index) =>
        place(coral(scatter(index, luck)), { at: [0, width * 0.22, width * 0.28], size: 1.5 }),
      ),
    ],
    "clock-tower": () => [
      crate([4, 10, 4], blend("cream", "sea", 0.2)),
      part(post(3.3, 0, 3.6, 4), blend("berry", "slate", 0.4), {
        at: [0, 10, 0],
        turn: [0, 0.785, 0],
      }),
      ...onEachSide((side) => [
        part(puck(1.45, 0.2), "slate", { at: [0, 7.6, 2], turn: upright }),
        part(puck(1.2, 0.3), "white", { at: [0, 7.6, 2], turn: upright }),
        strip([0.16, 1, 0.1], "ink", [0, 7.6, 2.35]),
        strip([0.75, 0.16, 0.1], "ink", [0.3, 7.5, 2.35]),
        crate([1.2, 2.6, 0.3], "ink", [0, side ? 2.6 : 0, 1.95]),
        ...place(coral(side / 4), { at: [1.7, 0, 2.3], size: 1.6 }),
      ]),
    ],
    wreck: () => [
      ...place(
        [
          part(dome(1), "wood", { at: [0, 2.4, 0], turn: [Math.PI, 0, 0], size: [5.6, 3.6, 2.3] }),
          part(puck(1, 0.3, 12), "berry", { at: [0, 2.3, 0], size: [5.7, 1, 2.4] }),
          crate([3, 1.8, 2.2], "cream", [-1.2, 2.5, 0]),
          part(post(0.18, 0.12, 6, 6), "wood", { at: [2, 2.4, 0] }),
          strip([0.14, 0.14, 3], "wood", [2, 6.8, 0]),
        ],
        { turn: [0.2, 0, 0.1] },
      ),
      ...place(kelp(0.5), { at: [-5.5, 0, 1.5] }),
    ],
    laboratory: (_, luck) => [
      part(puck(3.6, 1, 20), "white"),
      part(new TorusGeometry(3.55, 0.18, 5, 20), "sun", { at: [0, 1, 0], turn: upright }),
      part(puck(3.2, 1.05, 20), "grass"),
      crate([2, 1.6, 1.4], "orange", [0.6, 1, 0]),
      ...place(coral(luck), { at: [-1.5, 1, 0.6], size: 1.3 }),
    ],
  },
  glass: { laboratory: () => [part(dome(3.45, 18), "sky", { at: [0, 1, 0] })] },
  scenery: (isClear) => [
    ...strew(70, [9, 40], (x, z) => isClear(x, z, 0.8), coral),
    ...strew(40, [14, 46], (x, z) => isClear(x, z, 2), kelp),
    ...strew(
      44,
      [47, 54],
      () => true,
      (luck) => [boulder(4 + luck * 4)],
    ),
  ],
  flocks: () => [
    circling(fish(), 56, { radius: [6, 28], height: [2.6, 7], speed: 2, group: 7 }, corals),
    circling(whale(), 1, { radius: [50, 51], height: [13, 14], speed: 2.5 }),
    plumes(
      [
        [3, 0, 8],
        [-7, 4, 13],
        [7, 4, -13],
        [-4, 0, -22],
        [21, 0, 4],
        [-21, 0, 4],
      ],
      7,
      12,
      0.17,
    ),
    sunbeams,
  ],
};
