import { TorusGeometry, Vector3 } from "three";
import {
  around,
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
import { bush, flowers, sailingBoat } from "../../../../scene/themes/common.ts";
import type { Solid } from "../../../walk/types.ts";
import {
  bird,
  boards,
  circling,
  clouds,
  crate,
  gabledHouse,
  onEachSide,
  pickOf,
  slab,
  strew,
  strip,
  times,
} from "./shapes.ts";
import type { Builder, Flock, Style } from "./style.ts";

const paints: Paint[] = ["pink", "sun", "lilac", "coral", "grass"];

function solarPanel(width: number): Part[] {
  const parts = [
    strip([width + 0.2, 0.1, 1.7], "white"),
    ...times(width, (cell) => [strip([0.9, 0.14, 1.5], "deep", [cell + 0.5 - width / 2, 0, 0])]),
  ];
  return place(parts, { turn: [0.45, 0, 0] });
}

/** The orange floats that hold a deck up. */
function floats({ width, depth }: Solid): Part[] {
  const float = (x: number, z: number) => [
    part(ball(0.55, 8), "orange", { at: [x, -0.55, z], size: [1, 0.75, 1] }),
  ];
  if (depth === undefined) return around(Math.round(width * 1.1), () => float(0, width / 2));
  const row = (length: number, put: (along: number) => Part[]) => {
    const count = Math.round(length / 4);
    return times(count, (index) => put(((index + 0.5) / count - 0.5) * length));
  };
  return pair((side) => [
    ...row(width, (x) => float(x, (side * depth) / 2)),
    ...row(depth, (z) => float((side * width) / 2, z)),
  ]);
}

const pontoon =
  (deck: Builder): Builder =>
  (solid, luck) => [
    slab(solid, blend("sky", "sea", 0.2), -0.7, -0.57, 0.8),
    slab(solid, "white", -0.8, -0.03),
    ...floats(solid),
    ...deck(solid, luck),
  ];

const planked = pontoon((solid) => boards(solid, ["cream", blend("cream", "sand", 0.7)], 1.2));

function rotors(solids: Solid[]): Flock {
  const towers = solids.filter(({ look }) => look === "turbine");
  const blades = around(3, () => [
    part(ball(1, 6), "white", { at: [0, 0, 3.1], size: [0.45, 0.12, 3.1] }),
  ]);
  return {
    parts: [...place(blades, { turn: upright }), part(ball(0.6, 8), "coral")],
    count: towers.length,
    pose(index, seconds) {
      const { x, z, top } = towers[index] as Solid;
      return { at: new Vector3(x, top, z + 1.3), turn: [0, 0, seconds * 0.9 + index] };
    },
  };
}

/** A bright town of rafts on the open sea. */
export const floating: Style = {
  sky: { low: blend("sky", "white", 0.4), high: blend("sea", "deep", 0.35) },
  haze: [50, 260],
  light: { sun: blend("white", "sand", 0.35), sky: blend("sky", "white", 0.35) },
  sea: { near: "sea", far: blend("sea", "deep", 0.6) },
  looks: {
    plaza: pontoon((solid) =>
      ["sun", "cream", "coral", "cream"].map((paint, ring) =>
        slab(solid, paint as Paint, -0.2, ring * 0.012 + 0.03, -0.4 - ring * solid.width * 0.105),
      ),
    ),
    street: planked,
    raft: planked,
    plot: pontoon((solid) => [slab(solid, "grass", -0.2, 0.02, -0.4)]),
    house: (_, luck) => {
      const paint = pickOf(paints, luck);
      const porthole = (x: number) => [
        part(new TorusGeometry(0.5, 0.12, 4, 12), "white", { at: [x, 1.9, 2.2] }),
        part(post(0.5, 0.5, 0.05, 12), "deep", { at: [x, 1.9, 2.18], turn: upright }),
      ];
      return [
        crate([4.4, 3.1, 4.4], paint),
        crate([4.55, 0.6, 4.55], "white"),
        part(dome(2.7, 14), "white", { at: [0, 3, 0], size: [1.1, 0.5, 1.1] }),
        part(puck(2.97, 0.2, 14), blend(paint, "grape", 0.3), { at: [0, 2.85, 0] }),
        ...place(solarPanel(3), { at: [0, 4.6, 0.2] }),
        crate([1.1, 2.1, 0.3], "deep", [-0.9, 0, 2.2]),
        ...onEachSide((side) => [...porthole(1), ...(side ? porthole(-1) : [])]),
        ...place(flowers(["pink", "white", "sun"]), { at: [1.2, 0.1, 3], size: 2 }),
      ];
    },
    vehicle: (_, luck) => [
      ...pair((side) => [
        part(ball(0.4, 8), "white", { at: [side * 0.55, 0.35, 0], size: [1, 1, 4] }),
      ]),
      crate([1.3, 0.5, 2], pickOf(paints, luck), [0, 0.5, 0]),
      crate([1.1, 0.7, 0.3], "deep", [0, 0.9, -0.7]),
      part(new TorusGeometry(0.25, 0.06, 4, 10), "ink", { at: [0, 1.25, 0.5], turn: [0.6, 0, 0] }),
    ],
    tree: (_, luck) => [
      part(post(0.4, 0.55, 0.7, 10), "coral"),
      part(post(0.06, 0.06, 3, 5), "white"),
      part(dome(1.5, 10), pickOf(paints, luck), { at: [0, 2.7, 0], size: [1, 0.45, 1] }),
      part(puck(1.55, 0.14, 10), "white", { at: [0, 2.6, 0] }),
    ],
    lamp: (_, luck) => [
      part(post(0.08, 0.06, 3.6, 6), "white"),
      part(post(0.45, 0, 1.3, 3), pickOf(paints, luck), {
        at: [0, 3.1, 0],
        turn: upright,
        size: [0.1, 1, 1],
      }),
      part(new TorusGeometry(0.34, 0.12, 5, 10), "coral", { at: [0, 1.3, 0.15] }),
    ],
    greenhouse: () => [
      part(puck(3.5, 0.6, 16), "white"),
      ...around(4, () => [
        part(new TorusGeometry(3.4, 0.08, 4, 8, Math.PI / 2), "white", { at: [0, 0.5, 0] }),
      ]),
      ...around(7, () => [
        ...place(bush("leaf", "grass"), { at: [0, 0.7, 2], size: 1.7 }),
        part(ball(0.2, 6), "coral", { at: [0.2, 1.5, 2.5] }),
      ]),
    ],
    school: () => [
      ...place(gabledHouse("sun", "berry", "deep"), { size: [1.6, 1.1, 1.15] }),
      part(post(0.5, 0.2, 0.7, 8), "orange", { at: [0, 6, 1.5] }),
    ],
    "solar-farm": () => pair((row) => place(solarPanel(6), { at: [0, 0.7, row] })),
    "water-tower": () => [
      ...onEachSide(() => [part(post(0.16, 0.14, 4, 6), "white", { at: [1.1, 0, 1.1] })]),
      part(ball(1.9, 14), "sea", { at: [0, 5, 0], size: [1, 0.85, 1] }),
      part(post(0.4, 2.6, 1.2, 14), "white", { at: [0, 6.4, 0] }),
    ],
    turbine: ({ top }) => [
      part(puck(2, 1.1, 12), "sun", { at: [0, -0.8, 0] }),
      part(post(0.7, 0.35, top, 10), "white"),
      crate([1, 1, 2.4], "white", [0, top - 0.5, 0]),
    ],
    trampoline: () => [
      part(new TorusGeometry(1.6, 0.4, 6, 16), "pink", { turn: upright, at: [0, -0.1, 0] }),
      part(puck(1.5, 0.3), "grape", { at: [0, -0.2, 0] }),
    ],
  },
  glass: { greenhouse: () => [part(dome(3.35, 16), "white", { at: [0, 0.5, 0] })] },
  scenery: (isClear) => [
    ...strew(
      26,
      [18, 40],
      (x, z) => isClear(x, z, 3.5),
      (luck) =>
        luck < 0.4
          ? [
              part(post(0.6, 0.15, 1.6, 8), "coral", { at: [0, -0.7, 0] }),
              part(ball(0.25, 6), "sun", { at: [0, 1, 0] }),
            ]
          : [
              crate([4.6, 0.6, 2], "wood", [0, -0.7, 0]),
              ...times(3, (plant) =>
                place(bush("leaf", "grass"), { at: [plant * 1.4 - 1.6, 0, 0], size: 1.4 }),
              ),
            ],
    ),
    ...strew(
      12,
      [62, 95],
      () => true,
      (luck) => [
        part(puck(5, 0.8, 12), "white", { at: [0, -0.7, 0] }),
        crate([5, 3.2, 5], pickOf(paints, luck)),
        part(dome(3.4), "white", { at: [0, 3.1, 0], size: [1, 0.5, 1] }),
      ],
    ),
  ],
  flocks: (solids) => [
    clouds(),
    rotors(solids),
    circling(place(sailingBoat("coral", "sun"), { turn: [0, -Math.PI / 2, 0], size: 2.4 }), 6, {
      radius: [52, 58],
      height: [-1.1, -1],
      speed: 2,
      bob: 0.04,
    }),
    circling(bird(), 8, { radius: [12, 30], height: [8, 12], speed: 4, group: 2 }),
  ],
};
