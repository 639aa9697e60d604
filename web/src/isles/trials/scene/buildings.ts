import { Vector3 } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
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
  plate,
  post,
  puck,
  scatter,
  starPath,
  upright,
} from "../../../scene/kit.ts";
import { lighthouse } from "../../../scene/themes/common.ts";
import { tropical } from "../../../scene/themes/tropical.ts";
import type { Look, Size } from "./look.ts";

const ruin = blend("lilac", "cream", 0.55);
const marble = blend("cream", "sand", 0.4);
const shaded = (paint: Paint, luck: number) =>
  blend(paint, luck < 0.5 ? "white" : "grape", Math.abs(luck - 0.5) * 0.3);

/** A chamfered box. There are hundreds, and it has under half the triangles of a rounded one. */
function brick(width: number, height: number, depth: number): Part {
  const corners = Array.from({ length: 24 }, (_, corner) => {
    const reach = (length: number, axis: number) =>
      (length / 2 - (corner >> 3 === axis ? 0 : 0.07)) * ((corner >> axis) & 1 ? 1 : -1);
    return new Vector3(reach(width, 0), reach(height, 1), reach(depth, 2));
  });
  return new ConvexGeometry(corners);
}

/** Where a length is cut into pieces of about this size, as pairs of middle and length. */
function cuts(length: number, size: number, staggered = false): [number, number][] {
  const count = Math.max(1, Math.round(length / size));
  const marks = Array.from({ length: count + 1 }, (_, mark) => mark / count);
  const edges =
    staggered && count > 1 ? [0, ...marks.slice(1).map((mark) => mark - 0.5 / count), 1] : marks;
  return edges.slice(1).map((to, piece) => {
    const from = edges[piece] ?? 0;
    return [((from + to) / 2 - 0.5) * length, (to - from) * length];
  });
}

/** Courses of blocks. A thick mass has them only round its outside. */
function masonry({ width, depth, height, x, z }: Size, paint: Paint, size = 2): Part[] {
  const thin = Math.min(width, depth) < 2.5;
  const wall = (length: number, thick: number) =>
    cuts(height, size / 2).flatMap(([y, tall], course) =>
      cuts(length, size, course % 2 === 1).map(([along, long]) =>
        part(brick(long, tall, thick), shaded(paint, scatter(x + along, z + y, length)), {
          at: [along, y + height / 2, 0],
        }),
      ),
    );
  const crosswise = { turn: [0, Math.PI / 2, 0] as [number, number, number] };
  if (thin) return width > depth ? wall(width, depth) : place(wall(depth, width), crosswise);
  return pair((side) => [
    ...place(wall(width, 1), { at: [0, 0, (side * (depth - 1)) / 2] }),
    ...place(wall(depth - 2, 1), { at: [(side * (width - 1)) / 2, 0, 0], ...crosswise }),
  ]);
}

function paving(width: number, depth: number, top: number, size: number, paints: Paint[]): Part[] {
  return cuts(width, size).flatMap(([x, wide], column) =>
    cuts(depth, size).map(([z, deep], row) =>
      part(brick(wide, 0.4, deep), paints[(column + row) % paints.length] ?? "cream", {
        at: [x, top - 0.2, z],
      }),
    ),
  );
}

function planks({ width, depth, height, bottom }: Size): Part[] {
  const [long, wide] = [Math.max(width, depth), Math.min(width, depth)];
  const boards = cuts(long, 0.85).map(([along, each]) =>
    part(
      brick(wide + scatter(along, wide) * 0.25, 0.24, each - 0.05),
      blend("wood", "sand", 0.2 + scatter(along, 1) * 0.25),
      {
        at: [0, height - 0.11, along],
      },
    ),
  );
  const piles = cuts(long, 3.6).flatMap(([along]) =>
    pair((side) => [
      part(puck(0.2, bottom + height + 0.85, 7), "wood", {
        at: [side * (wide / 2 + 0.2), -bottom - 0.4, along],
      }),
      part(puck(0.23, 0.14, 7), "cream", { at: [side * (wide / 2 + 0.2), height + 0.1, along] }),
    ]),
  );
  return place([...boards, ...piles], { turn: [0, width > depth ? Math.PI / 2 : 0, 0] });
}

function hut({ width, depth, height }: Size): Part[] {
  const stripes = cuts(width + 0.3, 0.65).map(([x, wide], stripe) =>
    part(block(wide, 0.4, depth + 0.3, 0.12), stripe % 2 ? "white" : "coral", {
      at: [x, height - 0.2, 0],
    }),
  );
  const windows = around(4, (side) => [
    part(puck(0.52, 0.1, 12), "white", {
      at: [side ? 0 : 1.2, 1.5, width / 2 - 0.03],
      turn: upright,
    }),
    part(puck(0.38, 0.14, 12), "deep", {
      at: [side ? 0 : 1.2, 1.5, width / 2 - 0.03],
      turn: upright,
    }),
  ]);
  return [
    part(block(width, height - 0.2, depth, 0.16), "sun", { at: [0, height / 2 - 0.1, 0] }),
    part(block(1.1, 1.9, 0.2, 0.09), "wood", { at: [-0.9, 0.9, depth / 2] }),
    ...stripes,
    ...windows,
  ];
}

/** Each stands on the origin, and fills the solid that it is given. */
export const buildings: Record<string, Look> = {
  deck: planks,
  hut,
  crate: ({ width, height }) => [
    part(block(width - 0.12, height - 0.06, width - 0.12), blend("wood", "sand", 0.4), {
      at: [0, height / 2, 0],
    }),
    ...around(4, () => [
      part(block(0.22, height, 0.22), "wood", {
        at: [width / 2 - 0.1, height / 2, width / 2 - 0.1],
      }),
      part(block(width, 0.22, 0.2), "wood", { at: [0, height - 0.1, width / 2 - 0.11] }),
    ]),
  ],
  lighthouse: ({ radius, height }) =>
    place(lighthouse("coral"), { size: [radius / 0.66, height / 3.2, radius / 0.66] }),
  wall: (size) => masonry(size, ruin),
  block: (size) => [
    ...masonry({ ...size, height: size.height - 0.35 }, blend(ruin, "lilac", 0.5)),
    ...paving(size.width + 0.1, size.depth + 0.1, size.height, 2.4, ["cream", ruin]),
  ],
  keep: (size) => [
    ...masonry({ ...size, height: size.height - 0.35 }, ruin, 2.2),
    ...paving(size.width + 0.15, size.depth + 0.15, size.height, 3, ["cream", marble]),
  ],
  column: ({ radius, height }) => [
    part(block(radius * 2.3, 0.3, radius * 2.3), ruin, { at: [0, 0.15, 0] }),
    ...cuts(height, 0.9).map(([y, tall], drum) =>
      part(puck(radius, tall, 10), shaded("cream", scatter(drum, height)), {
        at: [0, y + (height - tall) / 2, 0],
      }),
    ),
    ...(height > 2
      ? [part(block(radius * 2.4, 0.3, radius * 2.4), ruin, { at: [0, height - 0.14, 0] })]
      : []),
  ],
  plinth: ({ width, depth, height, bottom }) =>
    bottom < 1
      ? [
          part(block(width, height, depth, 0.1), blend("sea", "white", 0.35), {
            at: [0, height / 2, 0],
          }),
        ]
      : paving(width, depth, height, 3, [marble, blend("sand", "coral", 0.25)]),
  temple: (size) => masonry(size, marble),
  roof: ({ width, depth, height }) => [
    part(block(width + 0.5, height, depth + 0.5, 0.15), "sea", { at: [0, height / 2, 0] }),
    ...around(4, () => [
      ...cuts(width, 1.1).map(([x]) =>
        part(ball(0.17, 6), "sun", { at: [x, height / 2, depth / 2 + 0.24] }),
      ),
      part(post(0.3, 0.02, 0.9, 6), "sun", { at: [width / 2, height, depth / 2] }),
    ]),
  ],
  dome: ({ radius, height }) => [
    part(puck(radius, height * 0.45), "cream"),
    part(dome(radius, 16), "sun", {
      at: [0, height * 0.45, 0],
      size: [1, (height * 0.6) / radius, 1],
    }),
    part(plate(starPath, 0.15), "orange", { at: [0, height + 0.9, 0], turn: upright, size: 1.8 }),
  ],
  altar: ({ radius, height }) => [part(puck(radius, height), "grape")],
  torch: ({ radius, height }) => [
    part(puck(radius * 1.5, 0.4, 8), "sea"),
    part(post(radius, radius * 0.8, height - 0.4), "cream"),
    part(post(radius * 0.8, radius * 1.8, 0.45), "sun", { at: [0, height - 0.45, 0] }),
    part(ball(0.45, 5), tropical.water.shallows, { at: [0, height + 0.55, 0], size: [1, 1.6, 1] }),
  ],
};
