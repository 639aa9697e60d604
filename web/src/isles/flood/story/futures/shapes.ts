import { BoxGeometry, Vector3 } from "three";
import {
  ball,
  block,
  type Paint,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  scatter,
  type Triple,
} from "../../../../scene/kit.ts";
import type { Solid } from "../../../walk/types.ts";
import type { Flock } from "./style.ts";

// What several futures are built from.

export function pickOf<Item>(items: Item[], luck: number): Item {
  return items[Math.floor(luck * items.length) % items.length] as Item;
}

export function times(count: number, build: (index: number) => Part[]): Part[] {
  return Array.from({ length: count }, (_, index) => build(index)).flat();
}

/** A rounded box that stands on a point. */
export function crate([width, height, depth]: Triple, paint: Paint, [x, y, z]: Triple = [0, 0, 0]) {
  const bevel = Math.min(0.22, Math.min(width, height, depth) * 0.3);
  return part(block(width, height, depth, bevel), paint, { at: [x, y + height / 2, z] });
}

/** The same with sharp edges, for what is too thin to show a bevel. */
export function strip([width, height, depth]: Triple, paint: Paint, [x, y, z]: Triple = [0, 0, 0]) {
  return part(new BoxGeometry(width, height, depth), paint, { at: [x, y + height / 2, z] });
}

/** A solid's outline, grown by `margin`, between two heights. */
export function slab({ width, depth }: Solid, paint: Paint, from: number, to: number, margin = 0) {
  // Where two overlap, the rounder and then the longer lies a hair higher.
  const top = to + (depth === undefined ? 0.03 : Math.max(width, depth) / 2000 + depth / 8000);
  if (depth !== undefined) {
    return crate([width + margin * 2, top - from, depth + margin * 2], paint, [0, from, 0]);
  }
  return part(puck(width / 2 + margin, top - from, 28), paint, { at: [0, from, 0] });
}

/** Boards across a solid's top. */
export function boards({ width, depth, top }: Solid, paints: Paint[], pitch = 0.8): Part[] {
  const length = Math.max(width, depth ?? 0);
  const count = Math.floor(length / pitch);
  const lift = depth === undefined ? 0.07 : 0.04 + length / 4000;
  const laid = times(count, (index) => {
    const along = ((index + 0.5) / count - 0.5) * length;
    const across = depth ? Math.min(width, depth) : Math.sqrt(width ** 2 - (along * 2) ** 2);
    const paint = pickOf(paints, scatter(index, length));
    return [strip([across - 0.25, lift, length / count - 0.08], paint, [0, top, along])];
  });
  return place(laid, { turn: [0, depth && width > depth ? Math.PI / 2 : 0, 0] });
}

/** A window that looks south. */
export function pane(at: Triple, glass: Paint, frame: Paint = "white", size = 0.9): Part[] {
  const parts = [
    strip([size + 0.24, size + 0.24, 0.12], frame, [0, -0.12, 0]),
    strip([size, size, 0.18], glass),
    strip([0.08, size, 0.22], frame),
  ];
  return place(parts, { at });
}

/** The same parts on each of a square building's four sides. */
export function onEachSide(build: (side: number) => Part[]): Part[] {
  return times(4, (side) => place(build(side), { turn: [0, (side * Math.PI) / 2, 0] }));
}

/** The town's old house, with a door to the south. */
export function gabledHouse(wall: Paint, roof: Paint, glass: Paint): Part[] {
  return [
    crate([4.2, 3.1, 4.2], wall),
    part(block(2.95, 2.95, 4.15, 0.1), wall, { at: [0, 2.95, 0], turn: [0, 0, Math.PI / 4] }),
    ...pair((side) => [
      part(block(3.7, 0.4, 5, 0.16), roof, {
        at: [side * 1.25, 4, 0],
        turn: [0, 0, (-side * Math.PI) / 4],
      }),
    ]),
    crate([1.1, 2, 0.3], roof, [-0.9, 0, 2.05]),
    ...pane([0, 3.1, 2.08], glass, "white", 0.7),
    ...onEachSide((side) => [
      ...pane([0.95, 1.2, 2.1], glass),
      ...(side ? pane([-0.95, 1.2, 2.1], glass) : []),
    ]),
  ];
}

/** Things strewn between two distances from the middle of town, wherever `fits` allows. */
export function strew(
  count: number,
  [near, far]: [number, number],
  fits: (x: number, z: number) => boolean,
  build: (luck: number) => Part[],
): Part[] {
  return times(count, (index) => {
    const angle = index * 2.39996 + far;
    const radius = near + (far - near) * scatter(index, near, far);
    const [x, z] = [Math.sin(angle) * radius, Math.cos(angle) * radius];
    if (!fits(x, z)) return [];
    const size = 0.8 + scatter(index, count) * 0.5;
    return place(build(scatter(count, index)), { at: [x, 0, z], turn: [0, index, 0], size });
  });
}

export function clouds(paint: Paint = "white"): Flock {
  const puffs = [-1, 0, 1.1].map((x) =>
    part(ball(x ? 0.75 : 1.1, 9), paint, { at: [x, 0, 0], size: [1, 0.62, 1] }),
  );
  return {
    parts: puffs,
    count: 12,
    opacity: 0.92,
    pose(index, seconds) {
      const angle = index * 0.524 + seconds * 0.004;
      const height = 13 + scatter(index, 1) * 22;
      const at = new Vector3(Math.sin(angle) * 120, height, Math.cos(angle) * 120);
      return { at, turn: [0, angle, 0], size: 6 + scatter(index, 2) * 5 };
    },
  };
}

/** Things that go round the town in groups, nose first. A nose points south. */
export function circling(parts: Part[], count: number, path: Circuit, paints?: Paint[]): Flock {
  const { radius, height, speed, group = 1, bob = 0.2 } = path;
  return {
    parts,
    count,
    pose(index, seconds) {
      const team = Math.floor(index / group);
      const within = ([low, high]: [number, number], salt: number) =>
        low + (high - low) * scatter(team, salt, count);
      const way = team % 2 ? 1 : -1;
      const reach = within(radius, 1) + scatter(index, 3) * 1.6;
      const angle = team * 2.4 + (way * (seconds * speed + (index % group) * 0.9)) / reach;
      const sway = Math.sin(seconds * 3 + index);
      const y = within(height, 2) + (sway + scatter(index, 4) * 4) * bob;
      return {
        at: new Vector3(Math.sin(angle) * reach, y, Math.cos(angle) * reach),
        turn: [0, angle + (way * Math.PI) / 2 + sway * bob * 0.6, sway * 0.06],
        paint: paints?.[team % paints.length],
      };
    },
  };
}

interface Circuit {
  radius: [number, number];
  height: [number, number];
  speed: number;
  group?: number;
  bob?: number;
}

/** Puffs that rise from some points, swell and vanish. */
export function plumes(sources: Triple[], each: number, rise: number, size: number): Flock {
  return {
    parts: [part(ball(1, 8), "white")],
    count: sources.length * each,
    opacity: 0.55,
    pose(index, seconds) {
      const age = (seconds * 0.13 + scatter(index, 5) * 0.1 + index / sources.length / each) % 1;
      const at = new Vector3(...(sources[index % sources.length] as Triple));
      at.add(new Vector3(age * age * size * 3 + Math.sin(age * 9 + index) * 0.3, age * rise, 0));
      return { at, size: size * Math.sin(Math.sqrt(age) * Math.PI) };
    },
  };
}

export function bird(): Part[] {
  return [
    part(ball(0.22, 6), "white", { size: [1, 1, 2.2] }),
    part(post(0.09, 0, 0.3, 4), "orange", { at: [0, 0, 0.45], turn: [Math.PI / 2, 0, 0] }),
    ...pair((side) => [
      part(ball(0.6, 5), "white", {
        at: [side * 0.55, 0.2, 0],
        turn: [0, 0, side * 0.4],
        size: [1, 0.1, 0.35],
      }),
    ]),
  ];
}
