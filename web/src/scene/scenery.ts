import { DodecahedronGeometry, ExtrudeGeometry, OctahedronGeometry, SphereGeometry } from "three";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import { type Coast, outlines } from "./coast.ts";
import { type Cell, type Geography, groundLevel, positionOf } from "./geography.ts";
import {
  around,
  ball,
  blend,
  block,
  type Paint,
  type Part,
  part,
  place,
  post,
  puck,
  scatter,
} from "./kit.ts";

const foliage = blend("grass", "leaf", 0.6);
const stone = blend("slate", "sky", 0.4);
const cliff = blend("wood", "orange", 0.45);

function stratum(coast: Coast, level: number, from: number, to: number, paint: Paint): Part {
  const bevel = 0.11;
  const slab = new ExtrudeGeometry(outlines(coast, level - bevel), {
    depth: to - from - bevel * 2,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 1,
  });
  const shape = paint === cliff ? slab : toCreasedNormals(slab, 0.6);
  return part(shape, paint, { at: [0, from + bevel, 0], turn: [-Math.PI / 2, 0, 0] });
}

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

function bush(): Part[] {
  return [
    part(ball(0.42, 7), foliage, { at: [0, 0.22, 0] }),
    part(ball(0.28, 6), blend("grass", "leaf", 0.35), { at: [0.42, 0.12, 0.1] }),
  ];
}

function rock(): Part[] {
  return [
    part(new DodecahedronGeometry(0.38), stone, { at: [0, 0.12, 0], size: [1.1, 0.8, 1] }),
    part(new DodecahedronGeometry(0.2), stone, { at: [0.42, 0.06, 0.2] }),
  ];
}

function flowers(): Part[] {
  return around(3, (index) => [
    part(new OctahedronGeometry(0.13), (["pink", "white", "sun"] as const)[index] ?? "pink", {
      at: [0.26, 0.1, 0],
      size: [1, 0.7, 1],
    }),
  ]);
}

function lighthouse(): Part[] {
  const bands = [0, 1, 2, 3].map((band) =>
    part(post(0.68 - band * 0.06, 0.62 - band * 0.06, 0.55, 12), band % 2 ? "coral" : "white", {
      at: [0, band * 0.55, 0],
    }),
  );
  return [
    ...bands,
    part(puck(0.66, 0.16, 12), "slate", { at: [0, 2.2, 0] }),
    part(post(0.34, 0.34, 0.45), "sun", { at: [0, 2.35, 0] }),
    part(post(0.55, 0.04, 0.5, 12), "coral", { at: [0, 2.8, 0] }),
    part(block(0.32, 0.5, 0.2), "deep", { at: [0, 0.22, 0.6] }),
  ];
}

function hut(): Part[] {
  return [
    part(post(0.72, 0.68, 0.85, 10), "cream"),
    part(post(1.08, 0.45, 0.5, 10), "orange", { at: [0, 0.8, 0] }),
    part(post(0.62, 0.03, 0.55, 10), "sun", { at: [0, 1.24, 0] }),
    part(block(0.42, 0.62, 0.2), "wood", { at: [0, 0.28, 0.65] }),
  ];
}

function crag(): Part[] {
  const terrace = (radius: number, height: number) => [
    part(post(radius, radius * 0.9, height, 9), cliff),
    part(puck(radius, 0.24, 9), "grass", { at: [0, height - 0.05, 0] }),
  ];
  return [
    ...terrace(1.15, 0.6),
    ...place(terrace(0.7, 0.6), { at: [-0.2, 0.75, -0.25] }),
    ...place(palm(), { at: [-0.25, 1.5, -0.25], size: 0.75 }),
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

const tallLandmarks = [lighthouse, crag, hut, crag];
const lowLandmarks = [chest, hut, parasol];

function grove(cell: Cell, openBehind: boolean): Part[] {
  const luck = (salt: number) => scatter(cell.x, cell.z, salt);
  const spin = (salt: number): [number, number, number] => [0, luck(salt) * 6.3, 0];
  const low = luck(2) < 0.6 ? bush : rock;
  const side = luck(3) < 0.5 ? -1 : 1;
  const tree = luck(4) < 0.7 ? palm : bush;
  const size = (openBehind ? 1 : 0.75) + luck(5) * 0.2;
  return [
    part(puck(0.85 + luck(10) * 0.25, 0.07, 10), blend("grass", "sun", 0.22), { turn: spin(11) }),
    ...place(tree(), { at: [side * 0.4, 0, 0.15], turn: spin(6), size }),
    ...place(low(), { at: [-side * 0.55, 0, luck(7) - 0.6], turn: spin(8), size: 0.85 }),
    ...place(flowers(), { at: [-side * 0.3, 0, 0.75], turn: spin(9) }),
  ];
}

/** Beaches, cliffs and lawns, and what grows there. Nothing tall stands in front of a tile. */
export function buildScenery(geography: Geography, coast: Coast): Part[] {
  let tall = 0;
  let low = 0;
  const gardens = geography.gardens.flatMap((cell) => {
    const openBehind = !geography.hasTile({ x: cell.x, z: cell.z + 1 });
    const landmark = () =>
      openBehind
        ? tallLandmarks[tall++ % tallLandmarks.length]
        : lowLandmarks[low++ % lowLandmarks.length];
    const built = scatter(cell.x, cell.z, 1) < 0.24 ? landmark()?.() : undefined;
    return place(built ?? grove(cell, openBehind), { at: positionOf(cell, groundLevel).toArray() });
  });
  return [
    stratum(coast, 0.72, -0.12, 0.16, "sand"),
    stratum(coast, -0.02, 0, groundLevel - 0.1, cliff),
    stratum(coast, 0.08, groundLevel - 0.3, groundLevel, "grass"),
    ...gardens,
  ];
}
