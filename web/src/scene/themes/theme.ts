import type { Paint, Part } from "../kit.ts";

export type Prop = () => Part[];

/** All that gives a board its character. A prop stands on the origin and faces the camera. */
export interface Theme {
  beach: Paint;
  cliff: Paint;
  lawn: Paint;
  patch: Paint;
  path: Paint;
  stone: Paint;
  water: { shallows: Paint; sea: Paint; deep: Paint };
  sky: { low: Paint; high: Paint; cloud: Paint; sun: Paint; aurora?: boolean };
  light: { sun: Paint; sky: Paint };
  trees: Prop[];
  shrubs: Prop[];
  sprigs: Prop;
  /** Landmarks for where they hide no tile. */
  tall: Prop[];
  low: Prop[];
  /** The two great landmarks on the horizon. */
  wonders: [Prop, Prop];
  afloat: Prop[];
  /** What fills the air. It has two wings that flap, or else it falls. */
  air: { prop: Prop; paints: Paint[]; flies: boolean };
}
