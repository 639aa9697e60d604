import { Box2, Vector2 } from "three";
import { type Coast, openSea } from "../../../scene/land/coast.ts";
import type { Solid } from "../../walk/types.ts";

/** The board's sea is drawn this many times larger here. */
export const seaScale = 1.8;
// The board's foam lies this far from its cliffs.
const foamLine = 0.55;
const step = 0.4;

/** Roughly how far a point is outside a solid, from above. */
export function outside({ x, z, width, depth }: Solid, east: number, south: number): number {
  if (depth === undefined) return Math.hypot(east - x, south - z) - width / 2;
  const [across, along] = [Math.abs(east - x) - width / 2, Math.abs(south - z) - depth / 2];
  return across > 0 && along > 0 ? Math.hypot(across, along) : Math.max(across, along);
}

/** How far the sea is from land, which the water's colour and foam follow. */
export function chartShores(solids: Solid[], water: number): Coast {
  const wading = solids
    .filter(({ bottom, top }) => bottom < water && top > water)
    .map((solid) => {
      const reach = Math.max(solid.width, solid.depth ?? 0) / 2 / seaScale + openSea;
      const middle = new Vector2(solid.x, -solid.z).divideScalar(seaScale);
      return { solid, box: new Box2(middle.clone(), middle).expandByScalar(reach) };
    });
  const all = wading.reduce((sum, { box }) => sum.union(box), new Box2()).expandByScalar(step * 2);
  const cellOf = (point: Vector2) => point.clone().sub(all.min).divideScalar(step).floor();
  const { x: columns, y: rows } = cellOf(all.max);
  const distances = new Float32Array(columns * rows).fill(openSea);
  for (const { solid, box } of wading) {
    const [from, to] = [cellOf(box.min), cellOf(box.max)];
    for (let row = from.y; row < to.y; row++) {
      for (let column = from.x; column < to.x; column++) {
        const [east, north] = [all.min.x + column * step, all.min.y + row * step];
        const distance = outside(solid, east * seaScale, -north * seaScale) / seaScale + foamLine;
        const index = row * columns + column;
        distances[index] = Math.min(distances[index] ?? openSea, distance);
      }
    }
  }
  return { origin: all.min, step, columns, rows, distances };
}
