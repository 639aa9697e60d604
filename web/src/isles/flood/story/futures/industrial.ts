import { TorusGeometry } from "three";
import {
  ball,
  blend,
  dome,
  type Paint,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  upright,
} from "../../../../scene/kit.ts";
import {
  clouds,
  crate,
  onEachSide,
  pane,
  pickOf,
  plumes,
  slab,
  strew,
  strip,
  times,
} from "./shapes.ts";
import type { Builder, Style } from "./style.ts";

const concrete = blend("slate", "cream", 0.4);
const tarmac = blend("slate", "sky", 0.06);
const brick = blend("berry", "orange", 0.35);
const paints: Paint[] = ["coral", "deep", "sun", "leaf"];

function chimney(height: number): Part[] {
  return times(5, (band) => [
    part(
      post(1.1 - band * 0.08, 1.02 - band * 0.08, height / 5, 10),
      band % 2 ? "white" : "coral",
      {
        at: [0, (band * height) / 5, 0],
      },
    ),
  ]);
}

function wheels(apart: number): Part[] {
  return pair((side) =>
    pair((end) => [
      part(post(0.4, 0.4, 0.3, 10), "ink", {
        at: [side * 0.62, 0.4, end * apart],
        turn: [0, 0, (-side * Math.PI) / 2],
      }),
    ]),
  );
}

const street: Builder = (solid) => {
  const isWide = solid.width > (solid.depth ?? 0);
  const dashes = times(15, (dash) => [strip([0.22, 0.04, 1.5], "sun", [0, -0.02, dash * 3 - 21])]);
  return [
    slab(solid, tarmac, -0.3, -0.03),
    ...place(dashes, { turn: [0, isWide ? Math.PI / 2 : 0, 0] }),
  ];
};

// The gauges on its face show how far above the streets the sea stands.
const seaWall: Builder = ({ width, depth = 0, top }) => {
  const length = Math.max(width, depth);
  const count = Math.round(length / 8);
  const parts = [
    crate([length, top + 1, 3], concrete, [0, -1, 0]),
    strip([length, 0.3, 3.1], "sea", [0, 4.6, 0]),
    ...times(count, (bay) => {
      const x = ((bay + 0.5) / count - 0.5) * length;
      return [
        crate([1.3, top + 0.8, 4], blend(concrete, "white", 0.3), [x, 0, 0]),
        part(ball(0.4, 6), "coral", { at: [x, top + 1.1, 0] }),
        ...times(4, (mark) => [strip([0.6, 0.6, 4.1], "berry", [x, 0.6 + mark * 1.2, 0])]),
      ];
    }),
    ...times(Math.floor(length / 1.5), (stripe) => [
      strip([1.5, 0.7, 3.12], stripe % 2 ? "sun" : "ink", [stripe * 1.5 + 0.75 - length / 2, 0, 0]),
    ]),
  ];
  return place(parts, { turn: [0, depth > width ? Math.PI / 2 : 0, 0] });
};

/** It floats on the sea beyond the wall, higher than the roofs. */
function ship(luck: number): Part[] {
  return [
    crate([26, 5, 7], pickOf<Paint>(["berry", "deep"], luck), [0, 4, 0]),
    crate([4.5, 7, 6], "white", [-9, 9, 0]),
    strip([4.6, 0.9, 6.1], "deep", [-9, 14, 0]),
    part(post(1, 0.9, 2.6, 8), "sun", { at: [-9.5, 16, 0] }),
    ...times(7, (box) => [
      crate([4.2, 2.3, 5.5], pickOf(paints, box * 0.37), [
        (box % 4) * 4.3 - 3.8,
        box < 4 ? 9 : 11.3,
        0,
      ]),
    ]),
  ];
}

/** A busy port at dusk, behind a wall that is higher than its houses. */
export const industrial: Style = {
  sky: { low: blend("orange", "cream", 0.5), high: blend("lilac", "grape", 0.3) },
  haze: [30, 190],
  light: { sun: blend("white", "orange", 0.3), sky: blend("lilac", "white", 0.75) },
  looks: {
    yard: (solid) => [
      slab(solid, blend("slate", "cream", 0.45), -1, -0.11),
      ...times(11, (joint) => [
        strip([0.08, 0.02, 68], "slate", [joint * 6 - 30, -0.07, 0]),
        strip([72, 0.02, 0.08], "slate", [0, -0.07, joint * 6 - 30]),
      ]),
    ],
    plaza: (solid) => [
      slab(solid, tarmac, -0.3, 0),
      part(new TorusGeometry(solid.width * 0.25, 0.14, 4, 28), "white", {
        turn: upright,
        size: [1, 1, 0.4],
      }),
      part(puck(0.8, 0.06, 12), concrete),
    ],
    street,
    plot: (solid) => [slab(solid, blend(concrete, "cream", 0.4), -0.3, 0.02, -0.1)],
    house: (_, luck) => {
      const floors = luck < 0.5 ? 2 : 3;
      const wall = pickOf(
        [brick, blend("orange", "cream", 0.3), blend("deep", "sky", 0.3)],
        luck * 5,
      );
      return [
        crate([4.4, floors * 2 + 0.6, 4.4], wall),
        crate([4.8, 0.45, 4.8], "cream", [0, floors * 2 + 0.4, 0]),
        part(puck(0.7, 1.2, 10), concrete, { at: [0.8, floors * 2 + 0.8, 0] }),
        crate([1.1, 1.9, 0.3], "ink", [-1, 0, 2.15]),
        ...onEachSide((side) =>
          times(floors * 2, (place) =>
            side + place === 0
              ? []
              : pane(
                  [place % 2 ? 1 : -1, 0.9 + (place >> 1) * 2, 2.2],
                  (place + side) % 3 ? "sun" : "deep",
                ),
          ),
        ),
      ];
    },
    vehicle: (_, luck) => [
      crate([1.6, 1.3, 1.1], pickOf(paints, luck), [0, 0.35, 1.05]),
      strip([1.3, 0.5, 0.8], "sky", [0, 1, 1.24]),
      crate([1.75, 1.5, 2.1], "white", [0, 0.45, -0.55]),
      ...wheels(1),
    ],
    tree: () => [
      crate([1.1, 0.7, 1.1], concrete),
      part(post(0.1, 0.08, 1.8, 5), "wood"),
      part(ball(0.65, 8), blend("leaf", "grass", 0.3), { at: [0, 2.1, 0] }),
    ],
    lamp: () => [
      part(post(0.13, 0.08, 4, 6), "ink"),
      part(dome(0.45, 8), "ink", { at: [0, 4.1, 0] }),
      part(ball(0.3, 8), "sun", { at: [0, 4, 0] }),
    ],
    "sea-wall": seaWall,
    "pump-house": () => [
      crate([12, 5, 8], blend("deep", "sky", 0.25)),
      crate([12.6, 0.6, 8.6], "cream", [0, 4.8, 0]),
      ...times(3, (pump) =>
        place(
          [
            part(new TorusGeometry(5, 0.75, 8, 12, Math.PI), "sea", {
              at: [0, 5, -6],
              turn: [0, Math.PI / 2, 0],
            }),
            part(puck(1.3, 0.2), "white", { at: [0, 2.6, 4], turn: upright }),
            part(new TorusGeometry(0.85, 0.16, 5, 14), "coral", { at: [0, 2.6, 4.35] }),
            strip([1.7, 0.16, 0.16], "coral", [0, 2.52, 4.35]),
            strip([0.16, 1.7, 0.16], "coral", [0, 1.75, 4.35]),
          ],
          { at: [pump * 3.8 - 3.8, 0, 0] },
        ),
      ),
    ],
    factory: () => [
      crate([14, 6, 9], brick),
      ...times(4, (bay) => [
        part(post(2, 2, 8.8, 3), "slate", {
          at: [bay * 3.4 - 5.1, 6.6, 4.4],
          turn: [-Math.PI / 2, 0, 0],
        }),
        ...pane([bay * 3.4 - 5.1, 3.3, 4.5], "sun", "cream", 1.7),
      ]),
      crate([4, 2.8, 0.3], "slate", [0, 0, 4.45]),
      ...pair((side) => place(chimney(14), { at: [side * 4, 0, -3] })),
    ],
    crane: () => [
      crate([3, 1.4, 3], "slate"),
      ...onEachSide(() => [
        strip([0.3, 11, 0.3], "sun", [0.9, 1, 0.9]),
        ...times(5, (brace) => [strip([1.8, 0.2, 0.2], "sun", [0, 2.5 + brace * 2, 0.9])]),
      ]),
      crate([17, 0.9, 1.2], "sun", [-4, 12, 0]),
      crate([2.4, 2, 2.4], "coral", [0, 10.2, 0]),
      strip([0.1, 4, 0.1], "ink", [-10, 8, 0]),
      crate([2.2, 2, 4.6], "leaf", [-10, 6, 0]),
    ],
    container: ({ bottom, top }, luck) => {
      const paint = pickOf(paints, luck + top / 7);
      const rib = blend(paint, "ink", 0.25);
      return [
        crate([6, top - bottom, 2.6], paint, [0, bottom, 0]),
        ...times(8, (line) => [strip([0.2, 1.9, 2.7], rib, [line * 0.7 - 2.45, bottom + 0.25, 0])]),
      ];
    },
    tank: ({ width, top }) => [
      part(post(width / 2, width / 2, top, 18), "cream"),
      part(post(width / 2 + 0.05, width / 2 + 0.05, 0.8, 18), "coral", { at: [0, top - 1.6, 0] }),
      part(dome(width / 2, 18), "white", { at: [0, top, 0], size: [1, 0.35, 1] }),
    ],
  },
  scenery: (isClear) => [
    ...onEachSide((side) => [
      strip([400, 1, 200], "deep", [0, 3.8, (side % 2 ? 38 : side ? 40 : 32) + 100]),
    ]),
    ...place(ship(0), { at: [-4, 0, -52] }),
    ...place(ship(0.6), { at: [50, 0, 0], turn: [0, 1.57, 0] }),
    ...place(ship(0.6), { at: [-54, 0, 6], turn: [0, -1.4, 0] }),
    ...strew(
      50,
      [10, 32],
      (x, z) => isClear(x, z, 0.6),
      (luck) =>
        luck < 0.5
          ? [
              part(post(0.26, 0.05, 0.65, 7), "orange"),
              part(post(0.19, 0.14, 0.15, 7), "white", { at: [0, 0.25, 0] }),
            ]
          : [part(puck(0.3, 0.75, 10), pickOf(paints, luck * 9), { at: [0, -0.05, 0] })],
    ),
  ],
  flocks: (solids) => [
    clouds(blend("pink", "cream", 0.5)),
    plumes(
      solids
        .filter(({ look }) => look === "factory")
        .flatMap(({ x, z }) => [
          [x - 4, 14, z - 3],
          [x + 4, 14, z - 3],
        ]),
      8,
      11,
      1.8,
    ),
  ],
};
