import { DodecahedronGeometry, OctahedronGeometry } from "three";
import {
  around,
  ball,
  block,
  dome,
  type Paint,
  type Part,
  part,
  place,
  plate,
  post,
  puck,
  upright,
} from "../kit.ts";

// Props that several themes paint in their own colours.

export function bush(dark: Paint, light: Paint): Part[] {
  return [
    part(ball(0.42, 7), dark, { at: [0, 0.22, 0] }),
    part(ball(0.28, 6), light, { at: [0.42, 0.12, 0.1] }),
  ];
}

export function rock(stone: Paint): Part[] {
  return [
    part(new DodecahedronGeometry(0.38), stone, { at: [0, 0.12, 0], size: [1.1, 0.8, 1] }),
    part(new DodecahedronGeometry(0.2), stone, { at: [0.42, 0.06, 0.2] }),
  ];
}

export function flowers(paints: Paint[]): Part[] {
  return around(paints.length, (index) => [
    part(new OctahedronGeometry(0.13), paints[index] ?? "pink", {
      at: [0.26, 0.1, 0],
      size: [1, 0.7, 1],
    }),
  ]);
}

/** Two terraces, with something on top. */
export function crag(cliff: Paint, lawn: Paint, crown: Part[]): Part[] {
  const terrace = (radius: number, height: number) => [
    part(post(radius, radius * 0.9, height, 9), cliff),
    part(puck(radius, 0.24, 9), lawn, { at: [0, height - 0.05, 0] }),
  ];
  return [
    ...terrace(1.15, 0.6),
    ...place(terrace(0.7, 0.6), { at: [-0.2, 0.75, -0.25] }),
    ...place(crown, { at: [-0.25, 1.5, -0.25], size: 0.75 }),
  ];
}

export function lighthouse(stripe: Paint): Part[] {
  const bands = [0, 1, 2, 3].map((band) =>
    part(post(0.68 - band * 0.06, 0.62 - band * 0.06, 0.55, 12), band % 2 ? stripe : "white", {
      at: [0, band * 0.55, 0],
    }),
  );
  return [
    ...bands,
    part(puck(0.66, 0.16, 12), "slate", { at: [0, 2.2, 0] }),
    part(post(0.34, 0.34, 0.45), "sun", { at: [0, 2.35, 0] }),
    part(post(0.55, 0.04, 0.5, 12), stripe, { at: [0, 2.8, 0] }),
    part(block(0.32, 0.5, 0.2), "deep", { at: [0, 0.22, 0.6] }),
  ];
}

export function cottage(wall: Paint, roof: Paint): Part[] {
  const slope = (side: number) =>
    part(block(1.08, 0.16, 1.4), roof, { at: [side * 0.36, 1.13, 0], turn: [0, 0, -side * 0.75] });
  const parts = [
    part(block(1.2, 0.9, 1.1), wall, { at: [0, 0.42, 0] }),
    part(block(0.82, 0.82, 1.08), wall, { at: [0, 0.84, 0], turn: [0, 0, Math.PI / 4] }),
    slope(-1),
    slope(1),
    part(block(0.34, 0.56, 0.1, 0.04), "berry", { at: [0, 0.26, 0.55] }),
    part(puck(0.13, 0.06, 8), "sun", { at: [0, 0.9, 0.53], turn: upright }),
  ];
  return place(parts, { turn: [0, -0.4, 0] });
}

export function sailingBoat(hull: Paint, sail: Paint): Part[] {
  return [
    part(dome(1, 10), hull, { at: [0, 0.42, 0], turn: [Math.PI, 0, 0], size: [1.25, 0.7, 0.62] }),
    part(puck(1, 0.12, 10), "cream", { at: [0, 0.38, 0], size: [1.28, 1, 0.65] }),
    part(post(0.06, 0.05, 2.1, 5), "wood", { at: [0, 0.4, 0] }),
    part(plate("M13 1Q23 10 22 21H13Z", 0.02), "white", {
      at: [0, 1.5, 0],
      turn: upright,
      size: 2.2,
    }),
    part(plate("M11 5L2 21H11Z", 0.02), sail, { at: [0, 1.5, 0], turn: upright, size: 2.2 }),
  ];
}
