import type { Colour } from "../../../ui/palette.ts";

/** A colour and an SVG path, which is filled and outlined or, given a width, drawn as a line. */
export type Part = [colour: Colour, path: string, width?: number];

/** One thing in a scene. It fits a square of 100, and stands on its lower edge. */
export type Prop = Part[];

export function oval(x: number, y: number, across: number, down = across): string {
  const half = (way: number) => `a${across} ${down} 0 1 0 ${2 * across * way} 0`;
  return `M${x - across} ${y}${half(1)}${half(-1)}z`;
}

export function box(x: number, y: number, across: number, down: number): string {
  return `M${x} ${y}h${across}v${down}h${-across}z`;
}

/** The paths that `each` gives for 0, 1, 2 and so on, as one. */
export function times(count: number, each: (step: number) => string): string {
  return Array.from({ length: count }, (_, step) => each(step)).join("");
}

/** A closed shape round the middle, whose corners take these distances from it in turn. */
export function spiked(corners: number, distances: number[]): string {
  const corner = (step: number) => {
    const [angle, far] = [(step * 2 * Math.PI) / corners, distances[step % distances.length] ?? 0];
    return `${step ? "L" : "M"}${50 + far * Math.sin(angle)} ${50 - far * Math.cos(angle)}`;
  };
  return `${times(corners, corner)}z`;
}

export const star: Prop = [["sun", spiked(10, [40, 20])]];

export const cloud: Prop = [
  ["white", "M18 68a15 15 0 0 1 2-30a22 22 0 0 1 42-4a17 17 0 0 1 20 34z"],
];

export const flag = (colour: Colour): Prop => [
  ["wood", "M30 100V8", 4],
  [colour, "M33 10l46 17l-46 17z"],
];
