import type { Vector3 } from "three";
import type { Paint, Part } from "../../../../scene/kit.ts";
import type { Copy } from "../../../../scene/pool.ts";
import type { Solid } from "../../../walk/types.ts";

/** Builds a solid about the origin, facing south. `luck` is from 0 to 1, and its own. */
export type Builder = (solid: Solid, luck: number) => Part[];

/** Many copies of one moving thing. */
export interface Flock {
  parts: Part[];
  count: number;
  /** How much can be seen of it, if it can be seen through. */
  opacity?: number;
  pose(index: number, seconds: number): Copy & { at: Vector3 };
}

/** All that makes one future its own place. */
export interface Style {
  sky: { low: Paint; high: Paint };
  /** Where the haze begins and where it hides everything, in metres. */
  haze: [number, number];
  light: { sun: Paint; sky: Paint };
  /** A town on the seabed has none. */
  sea?: { near: Paint; far: Paint };
  /** By each solid's look. */
  looks: Record<string, Builder>;
  /** The parts of some looks that are made of glass. */
  glass?: Record<string, Builder>;
  /** What cannot be touched. `isClear` tells whether a spot is this far from every building and path. */
  scenery(isClear: (x: number, z: number, metres: number) => boolean): Part[];
  flocks(solids: Solid[]): Flock[];
}
