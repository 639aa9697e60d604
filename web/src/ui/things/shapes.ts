import type { Colour } from "../palette.ts";

// Each thing is described once, as seen from the front, and both its drawing and its model are made
// from that. The units are those of an avatar's 100 by 100 box, where the body is 62 wide. They
// count from the place where the thing is worn, with y downwards and z towards the viewer. A drawing
// ignores z, and lays each shape over those before it.

/** A thing on the head takes the place of the usual hat. A friend stands by the avatar's feet. */
export type Place = "back" | "neck" | "face" | "head" | "hand" | "friend";

export type Thing = Partial<Record<Place, Shape[]>>;

type Form =
  | { form: "ball" | "dome"; across: number; up: number }
  | { form: "box"; across: number; up: number; round: number }
  | { form: "pot"; outline: [radius: number, y: number][] }
  | { form: "slab"; path: string }
  | { form: "cord"; path: string; width: number }
  | { form: "hoop"; across: number; width: number };

interface Manner {
  x?: number;
  y?: number;
  /** With "on", it lies on the front of whatever is already there. */
  z?: number | "on";
  /** Half its thickness, from front to back. */
  deep?: number;
  /** Clockwise, in degrees. */
  turn?: number;
  /** It is paint, and has no outline. */
  painted?: boolean;
  mirrored?: boolean;
}

export type Shape = Form & Manner & { colour: Colour };

/** A shape with a middle, a half-width and a half-height. */
const centred =
  (form: "ball" | "dome") =>
  (colour: Colour, x: number, y: number, across: number, up = across, manner?: Manner): Shape => ({
    form,
    ...{ colour, x, y, across, up, ...manner },
  });

export const ball = centred("ball");

/** The upper half of a ball. */
export const dome = centred("dome");

export function box(
  colour: Colour,
  [x, y, across, up]: [number, number, number, number],
  round: number,
  manner?: Manner,
): Shape {
  return { form: "box", colour, x, y, across, up, round, ...manner };
}

/** A shape as a potter's wheel would make it, from pairs such as "20,0 10,-8": a radius and its y. */
export function pot(colour: Colour, pairs: string, manner?: Manner): Shape {
  const outline = pairs.split(" ").map((pair): [number, number] => {
    const [radius = 0, y = 0] = pair.split(",").map(Number);
    return [radius, y];
  });
  return { form: "pot", colour, outline, ...manner };
}

/** The inside of an SVG path. */
export function slab(colour: Colour, path: string, manner?: Manner): Shape {
  return { form: "slab", colour, path, ...manner };
}

/** A rope along an SVG path. */
export function cord(colour: Colour, path: string, width: number, manner?: Manner): Shape {
  return { form: "cord", colour, path, width, ...manner };
}

/** A level ring round the body. */
export function hoop(colour: Colour, y: number, across: number, width: number): Shape {
  return { form: "hoop", colour, y, z: 0, across, width };
}

export const on = { z: "on" } as const;
const paint = { ...on, painted: true };

export function dot(colour: Colour, x: number, y: number, across: number, up = across): Shape {
  return ball(colour, x, y, across, up, { ...paint, deep: Math.min(across, up) * 0.45 });
}

export function line(colour: Colour, path: string, width = 1.6): Shape {
  return cord(colour, path, width, paint);
}

export function patch(colour: Colour, path: string): Shape {
  return slab(colour, path, { ...paint, deep: 1 });
}

/** The shapes, and their mirror images. */
export function both(...shapes: Shape[]): Shape[] {
  return [...shapes.map((shape) => ({ ...shape, mirrored: true })), ...shapes];
}

/** Two shining eyes, `apart` to each side of `x`. */
export function eyes(x: number, y: number, apart: number, size = 2.3): Shape[] {
  return [x - apart, x + apart].flatMap((at) => [
    dot("ink", at, y, size, size * 1.2),
    dot("white", at + size * 0.3, y - size * 0.4, size * 0.38),
  ]);
}

export function smile(x: number, y: number, across = 2.5): Shape {
  return line("ink", `M${x - across} ${y}q${across} ${across} ${across * 2} 0`, 1.4);
}

/** The path of a five-pointed star. */
export function star(x: number, y: number, radius: number, waist = 0.5): string {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const reach = corner % 2 ? radius * waist : radius;
    const angle = (corner * Math.PI) / 5;
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** The path of an ellipse. */
export function oval(x: number, y: number, across: number, up = across): string {
  const half = `a${across} ${up} 0 0 0`;
  return `M${x - across} ${y}${half} ${across * 2} 0${half} ${-across * 2} 0Z`;
}

/** Shapes spaced round the body, from its back to its front, where they hang lower. */
export function ring(
  count: number,
  make: (index: number, x: number, y: number, z: number) => Shape[],
): Shape[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * Math.PI * 2;
    return [index, 31 * Math.sin(angle), 6 * Math.cos(angle) - 3, 28 * Math.cos(angle)] as const;
  })
    .sort((one, other) => one[3] - other[3])
    .flatMap((spot) => make(...spot));
}
