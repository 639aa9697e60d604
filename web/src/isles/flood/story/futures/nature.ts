import { IcosahedronGeometry } from "three";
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
} from "../../../../scene/kit.ts";
import { bush, flowers } from "../../../../scene/themes/common.ts";
import {
  bird,
  boards,
  circling,
  clouds,
  crate,
  onEachSide,
  pane,
  pickOf,
  slab,
  strew,
  strip,
  times,
} from "./shapes.ts";
import type { Builder, Style } from "./style.ts";

const timber = [0.3, 0.45, 0.6].map((pale) => blend("wood", "sand", pale));
const bark = blend("wood", "ink", 0.25);
const thatch = blend("sun", "wood", 0.35);

function foliage(radius: number, luck: number, detail = 1): Part {
  const paint = blend("grass", "leaf", 0.35 + luck * 0.55);
  return part(new IcosahedronGeometry(radius, detail), paint, { size: [1, 0.68, 1] });
}

/** It stands on arching roots, with its feet under the water. */
function mangrove(luck: number): Part[] {
  return [
    ...around(5, () => [
      part(
        limb(
          [
            [0, 1.3, 0],
            [0, 0.7, 0.95],
            [0, -1.3, 1.5],
          ],
          0.2,
          3,
          4,
        ),
        bark,
      ),
    ]),
    part(post(0.3, 0.2, 2.2, 5), bark, { at: [0, 1, 0] }),
    ...place([foliage(1.9, luck)], { at: [0, 3.9, 0] }),
    ...pair((side) => place([foliage(1.3, 1 - luck, 0)], { at: [side * 1.5, 3.2, side * 0.4] })),
  ];
}

function flamingo(): Part[] {
  return [
    part(post(0.03, 0.03, 1.4, 3), "coral", { at: [0, -0.9, 0] }),
    part(ball(0.3, 7), "pink", { at: [0, 0.6, 0], size: [0.9, 0.85, 1.5] }),
    part(
      limb(
        [
          [0, 0.6, 0.3],
          [0, 1, 0.55],
          [0, 1.5, 0.4],
        ],
        0.11,
        4,
        4,
      ),
      "pink",
    ),
    part(ball(0.14, 5), "pink", { at: [0, 1.45, 0.45] }),
    part(post(0.07, 0, 0.28, 4), "ink", { at: [0, 1.45, 0.53], turn: [2.1, 0, 0] }),
  ];
}

function lily(luck: number): Part[] {
  return [
    part(post(0.6, 0.6, 0.04, 8), "grass", { at: [0, -0.52, 0] }),
    ...(luck < 0.5 ? [part(post(0.08, 0.26, 0.24, 6), "pink", { at: [0.1, -0.5, 0] })] : []),
  ];
}

function roof(radius: number, height: number): Part[] {
  return times(3, (tier) => [
    part(
      post(radius * (1 - tier * 0.29), radius * (0.6 - tier * 0.29), 0.95, 10),
      blend(thatch, "sun", tier * 0.25),
      {
        at: [0, height + tier * 0.8, 0],
      },
    ),
  ]);
}

const boardwalk: Builder = (solid) => [slab(solid, bark, -0.45, -0.02), ...boards(solid, timber)];

/** A village on stilts in a mangrove lagoon. */
export const nature: Style = {
  sky: { low: blend("cream", "grass", 0.15), high: blend("sea", "sky", 0.35) },
  haze: [28, 130],
  light: { sun: blend("white", "sun", 0.25), sky: blend("sky", "white", 0.35) },
  sea: { near: blend("sea", "grass", 0.45), far: blend("sea", "leaf", 0.45) },
  looks: {
    plaza: boardwalk,
    street: boardwalk,
    plot: (solid, luck) => [
      slab(solid, "sand", -1, -0.4, 0.5),
      slab(solid, "grass", -0.6, -0.02),
      ...place(
        around(4, (index) =>
          place(index % 2 ? bush("leaf", "grass") : flowers(["pink", "white", "sun"]), {
            at: [0, 0, 4.5 + luck * 0.2],
            size: 1.3,
          }),
        ),
        { turn: [0, Math.PI / 4, 0] },
      ),
    ],
    islet: (solid, luck) => [
      slab(solid, "sand", -1, -0.4, 0.7),
      slab(solid, "grass", -0.5, solid.top - 0.03),
      ...around(5, (index) =>
        place(index % 2 ? bush("leaf", "grass") : flowers(["pink", "white", "sun"]), {
          at: [luck, 0, solid.width * 0.38],
          size: 1.8,
        }),
      ),
    ],
    house: (_, luck) => {
      const door = pickOf<Paint>(["coral", "sea", "berry", "lilac"], luck);
      return [
        ...onEachSide((side) => [
          part(post(0.2, 0.2, 3.8, 6), bark, { at: [2, 0, 2] }),
          ...pane([side ? 0 : 0.9, 2.1, 2], "sun", door),
          strip([4, 0.16, 0.1], bark, [0, 1.5, 2]),
        ]),
        crate([4, 2.6, 4], blend("cream", "sand", 0.6), [0, 1.1, 0]),
        crate([1.1, 1.9, 0.3], door, [-0.8, 1.2, 1.95]),
        ...times(3, (rung) => [
          strip([1.1, 0.12, 0.4], "wood", [-0.8, 0.25 + rung * 0.35, 2.6 - rung * 0.2]),
        ]),
        ...roof(3.6, 3.5),
      ];
    },
    vehicle: (_, luck) => [
      part(dome(1), pickOf<Paint>(["coral", "sea"], luck), {
        at: [0, 1, 0],
        turn: [Math.PI, 0, 0],
        size: [0.75, 0.7, 1.8],
      }),
      part(puck(1, 0.08, 12), bark, { at: [0, 0.98, 0], size: [0.66, 1, 1.65] }),
      ...pair((end) => [
        strip([1.5, 0.5, 0.2], "wood", [0, 0, end * 0.8]),
        strip([1.25, 0.1, 0.3], "sand", [0, 1.05, end * 0.6]),
      ]),
    ],
    tree: (_, luck) => [
      part(puck(0.8, 0.35, 10), "grass"),
      part(post(0.3, 0.2, 3.2, 6), bark),
      ...place([foliage(1.5, luck)], { at: [0, 3.6, 0] }),
      ...around(4, () => [part(ball(0.2, 6), "orange", { at: [0, 3.1, 1.2] })]),
    ],
    lamp: () => [
      part(post(0.12, 0.09, 2.5, 6), bark),
      part(ball(0.32, 8), "orange", { at: [0, 2.7, 0] }),
      part(post(0.45, 0, 0.35, 8), thatch, { at: [0, 2.9, 0] }),
    ],
    "great-tree": (_, luck) => [
      ...place(mangrove(luck), { size: 2.9, at: [0, -0.6, 0] }),
      part(post(1.5, 0.8, 4, 8), bark),
    ],
    hide: () => [
      ...onEachSide(() => [
        part(post(0.2, 0.16, 7.4, 6), bark, { at: [1.35, 0, 1.35] }),
        strip([2.9, 0.16, 0.16], "wood", [0, 2.2, 1.35]),
        strip([3.4, 1.2, 0.16], "wood", [0, 4.8, 1.65]),
      ]),
      crate([3.8, 0.3, 3.8], bark, [0, 4.6, 0]),
      ...roof(3, 7.2),
    ],
    garden: () => [
      crate([6, 0.5, 4], bark, [0, -0.1, 0]),
      ...times(8, (plant) =>
        place(bush("leaf", "grass"), { at: [(plant % 4) * 1.4 - 2.2, 0.4, plant < 4 ? -1 : 1] }),
      ),
      ...pair((side) =>
        times(3, (ring) => [
          part(puck(0.6 - ring * 0.14, 0.4, 10), "sun", { at: [side * 1.4, ring * 0.36, -3] }),
        ]),
      ),
    ],
    "net-rack": () => [
      ...pair((side) => [part(post(0.14, 0.12, 2.6, 6), bark, { at: [side * 2.4, 0, 0] })]),
      ...times(5, (line) => [strip([4.8, 0.05, 0.05], "cream", [0, 0.6 + line * 0.42, 0])]),
      ...times(9, (line) => [
        strip([0.05, 1.7, 0.05], "cream", [line * 0.5 - 2, 0.6, 0]),
        part(ball(0.13, 5), "coral", { at: [line * 0.5 - 2, 2.3, 0] }),
      ]),
    ],
    toadstool: () => [
      part(dome(1.1), "coral", { at: [0, 0.1, 0], size: [1, 0.6, 1] }),
      ...around(5, () => [part(ball(0.2, 6), "white", { at: [0, 0.55, 0.6], size: [1, 0.5, 1] })]),
    ],
  },
  scenery: (isClear) => [
    ...strew(170, [18, 48], (x, z) => isClear(x, z, 2.4), mangrove),
    ...strew(
      50,
      [52, 70],
      () => true,
      (luck) => place([foliage(7, luck)], { at: [0, 1.5, 0] }),
    ),
    ...strew(110, [8, 34], (x, z) => isClear(x, z, 0.8), lily),
    ...strew(36, [9, 30], (x, z) => isClear(x, z, 1), flamingo),
  ],
  flocks: () => [
    clouds(),
    circling(bird(), 15, { radius: [10, 30], height: [7, 11], speed: 4, group: 5 }, [
      "white",
      "pink",
    ]),
  ],
};
