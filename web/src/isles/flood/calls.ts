import type { Town } from "../../api/protocol.ts";
import type { WalkInput } from "../walk/types.ts";
import type { Dab } from "../wire.ts";
import type {
  DabResult,
  FloodMap,
  Forecast,
  LineOfSight,
  ShapingSetup,
  ShoreView,
  StorySetup,
  StoryView,
} from "./types.ts";

/** What src/wasm/flood.cpp exports. */
export interface FloodCalls {
  flood_begin(setup: ShapingSetup): void;
  flood_run_to(tick: number): void;
  flood_dab(dab: Dab): DabResult;
  flood_shore(): ShoreView;
  flood_forecast(): Forecast;
  flood_town(): Town;
  flood_fingerprint(): string;
  /** Returns why the scene is refused, if it is. */
  flood_enter(setup: StorySetup): string | undefined;
  flood_step(input: WalkInput): StoryView;
  flood_press(): StoryView;
  flood_sight(line: LineOfSight): number;
}

/** In the order in which a break's seed picks them. */
export const mapNames = ["bay", "estuary", "atoll"] as const;

export type MapFile = Omit<FloodMap, "cellM"> & { cell_m: number };

export function mapOf(file: MapFile): FloodMap {
  return { ...file, cellM: file.cell_m };
}
