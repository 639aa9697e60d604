import { Vector3 } from "three";
import { grounded, type Part, part, place, post, puck } from "../kit.ts";
import type { Theme } from "../themes/theme.ts";
import { type Cell, spacing } from "./geography.ts";

/**
 * The camera looks down too steeply to see a true horizon, so the world is a small planet: the sea
 * ends in an arc just north of the islands, and the sky is painted beyond it.
 */
export interface Horizon {
  middle: number;
  north: number;
  halfWidth: number;
  /** It falls away southwards by this much, times the square of the distance from its middle. */
  curve: number;
}

export function horizonOf(tiles: Cell[], land: Cell[]): Horizon {
  const xs = tiles.map(({ x }) => x * spacing);
  const middle = (Math.min(...xs) + Math.max(...xs)) / 2;
  const halfWidth = Math.max(12, Math.max(...xs) - middle);
  const curve = 0.05 / halfWidth;
  const needed = ({ x, z }: Cell) => z * spacing + 4 + curve * (x * spacing - middle) ** 2;
  return { middle, halfWidth, curve, north: Math.max(...[...tiles, ...land].map(needed)) };
}

/** A spot by the horizon. `across` is from -1 to 1 over the board's width. */
export function onHorizon(horizon: Horizon, across: number, beyond = 0, height = 0): Vector3 {
  const east = across * horizon.halfWidth;
  const north = horizon.north - horizon.curve * east ** 2 + beyond;
  return new Vector3(horizon.middle + east, height, -north);
}

/** The two great landmarks, each on an island of its own. */
export function buildWonders(horizon: Horizon, theme: Theme): Part[] {
  return theme.wonders.flatMap((wonder, order) => {
    const island = [
      part(puck(4.9, 0.04, 20), "white"),
      part(puck(4.6, 0.16, 20), theme.beach),
      part(post(4, 3.9, 0.55, 14), theme.cliff),
      part(puck(4.05, 0.25, 14), theme.lawn, { at: [0, 0.5, 0] }),
    ];
    const parts = [
      ...place(island, { size: [1, 1, 0.75] }),
      ...place(grounded(wonder(), 1.5), { at: [0, 0.7, 0] }),
    ];
    const size = Math.min(1.5, horizon.halfWidth / 16) * (order === 0 ? 1 : 0.85);
    const at = onHorizon(horizon, order === 0 ? -1.02 : 1.04, 0.4).toArray();
    return place(parts, { at, size });
  });
}
