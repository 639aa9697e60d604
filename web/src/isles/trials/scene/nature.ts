import { DodecahedronGeometry, SphereGeometry } from "three";
import {
  around,
  ball,
  blend,
  type Paint,
  type Part,
  part,
  place,
  post,
  puck,
  scatter,
  turned,
} from "../../../scene/kit.ts";
import { tropical } from "../../../scene/themes/tropical.ts";
import type { Look } from "./look.ts";

const sidesFor = (radius: number) => Math.round(14 + radius * 2);

/** Turf with a scalloped edge, whose top is at the origin. */
function turf(radius: number, paint: Paint): Part[] {
  const count = Math.round(radius * 4.2);
  return [
    part(puck(radius + 0.05, 0.24, sidesFor(radius)), paint, { at: [0, -0.24, 0] }),
    ...around(count, (index) => [
      part(ball(0.5, 6), blend(paint, "leaf", 0.15), {
        at: [0, -0.24, radius - 0.03],
        size: [1.7, 0.42 + (index % 2) * 0.04, 0.4],
      }),
    ]),
  ];
}

function palm(height: number): Part[] {
  const rings = 6;
  const trunk = Array.from({ length: rings }, (_, ring) =>
    part(post(0.24, 0.33, height / rings, 7), blend("wood", "sand", (ring % 2) * 0.25), {
      at: [Math.sin(ring * 0.6) * 0.09, (ring * height) / rings, 0],
    }),
  );
  const fronds = around(7, (index) =>
    [0, 1].map((tip) =>
      part(new SphereGeometry(1, 6, 3), blend("grass", "leaf", 0.35 + (index % 2) * 0.3), {
        at: [0, height + 0.1 - tip * 0.4, 0.8 + tip * 1.05],
        turn: [tip * 0.75 - 0.05, 0, 0],
        size: [0.5 - tip * 0.08, 0.16, 0.95 - tip * 0.15],
      }),
    ),
  );
  const nuts = around(3, () => [part(ball(0.22, 6), "wood", { at: [0, height - 0.3, 0.36] })]);
  return [...trunk, ...fronds, ...nuts];
}

/** Each stands on the origin, and fills the solid that it is given. */
export const nature: Record<string, Look> = {
  beach: ({ radius, height }) => {
    const slope: [number, number][] = [
      [radius + 0.7, height - 0.6],
      [radius + 0.25, height - 0.12],
      [radius - 0.1, height],
      [0, height],
    ];
    return [part(turned(slope, sidesFor(radius)), tropical.beach)];
  },
  lawn: ({ radius, height }) => [
    part(post(radius - 0.05, radius - 0.05, height - 0.1, sidesFor(radius)), tropical.cliff),
    ...place(turf(radius, tropical.lawn), { at: [0, height, 0] }),
  ],
  cliff: ({ radius, height }) => {
    const count = Math.ceil(height / 1.3);
    const thick = (height - 0.15) / count;
    const strata = Array.from({ length: count }, (_, layer) => {
      const outline: [number, number][] = [
        [radius - 0.2, 0],
        [radius + 0.04, 0.2],
        [radius + 0.04, thick - 0.2],
        [radius - 0.2, thick],
      ];
      const paint = blend(tropical.cliff, layer % 2 ? "sand" : "coral", 0.22);
      return part(turned(outline, sidesFor(radius) - 6), paint, {
        at: [0, layer * thick, 0],
        turn: [0, layer, 0],
      });
    });
    return [...strata, ...place(turf(radius, tropical.lawn), { at: [0, height, 0] })];
  },
  stone: ({ radius, height }) => [
    part(puck(radius + 0.15, height - 0.25, 14), blend("lilac", "slate", 0.35)),
    part(puck(radius, 0.3, 14), blend("lilac", "white", 0.45), { at: [0, height - 0.32, 0] }),
    part(puck(radius - 0.6, 0.1, 14), "cream", { at: [0, height - 0.09, 0] }),
  ],
  rock: ({ radius, height }) => [
    part(post(radius + 0.25, radius, height - 0.2, 7), tropical.stone),
    part(post(radius, radius - 0.25, 0.2, 7), blend(tropical.stone, "white", 0.25), {
      at: [0, height - 0.2, 0],
    }),
    part(new DodecahedronGeometry(0.5), tropical.stone, { at: [radius, 1.05, 0.3] }),
  ],
  mushroom: ({ radius, height }) => {
    const cap: [number, number][] = [
      [radius - 0.3, 0],
      [radius + 0.1, height * 0.35],
      [radius - 0.1, height * 0.8],
      [radius * 0.6, height * 1.15],
      [0, height * 1.25],
    ];
    return [
      part(turned(cap, 16), blend("coral", "berry", 0.4)),
      part(ball(radius * 0.25, 8), "white", { at: [0, height * 1.22, 0], size: [1, 0.2, 1] }),
      ...around(6, () => [
        part(ball(radius * 0.2, 8), "white", {
          at: [0, height * 1.02, radius * 0.72],
          turn: [0.3, 0, 0],
          size: [1, 0.3, 1],
        }),
      ]),
    ];
  },
  palm: ({ height, x, z }) => place(palm(height), { turn: [0, scatter(x, z) * 6, 0] }),
  blossom: ({ height }) => [
    part(post(0.42, 0.24, height - 1, 7), blend("wood", "grape", 0.15)),
    part(ball(1.35), "pink", { at: [0, height - 0.75, 0], size: [1, 0.7, 1] }),
    ...around(5, (index) => [
      part(ball(0.9, 8), blend("pink", index % 2 ? "white" : "lilac", 0.3), {
        at: [0, height - 1.25, 1.1],
        size: [1, 0.75, 1],
      }),
    ]),
  ],
};
