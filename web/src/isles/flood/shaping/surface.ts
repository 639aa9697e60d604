import type { Spot } from "./tide.ts";

/** What shows a play and takes its strokes: the model in 3D, or else a flat map. */
export interface Surface {
  /** The place under a point of the page, which may be off the map. */
  spotAt(x: number, y: number): Spot;
  close(): void;
}
