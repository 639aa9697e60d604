import { Box2, Path, Shape, ShapeUtils, Vector2 } from "three";
import { type Cell, spacing } from "./geography.ts";

/** Distance from the cliffs, negative inland, on a grid whose x is east and y is north. */
export interface Coast {
  origin: Vector2;
  step: number;
  columns: number;
  rows: number;
  distances: Float32Array;
}

export const openSea = 6;
const cellRadius = 1.3;
const softness = 0.42;

/** Each land cell is a disc, and the discs melt together. */
export function chartCoast(land: Cell[]): Coast {
  const centres = land.map(({ x, z }) => new Vector2(x * spacing, z * spacing));
  const reach = openSea + cellRadius + 1;
  const box = new Box2().setFromPoints(centres).expandByScalar(reach);
  const size = box.getSize(new Vector2());
  const step = Math.max(0.55, size.x / 400, size.y / 400);
  const columns = Math.ceil(size.x / step) + 1;
  const rows = Math.ceil(size.y / step) + 1;
  const weights = new Float64Array(columns * rows);
  const span = (value: number) => [Math.ceil((value - reach) / step), (value + reach) / step];
  for (const centre of centres) {
    const { x, y } = centre.clone().sub(box.min);
    const [top = 0, bottom = 0] = span(y);
    const [left = 0, right = 0] = span(x);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const index = row * columns + column;
        const distance = Math.hypot(column * step - x, row * step - y);
        weights[index] = (weights[index] ?? 0) + Math.exp(-distance / softness);
      }
    }
  }
  const distances = Float32Array.from(weights, (weight, index) => {
    const x = (index % columns) * step;
    const y = Math.floor(index / columns) * step;
    const wobble = 0.13 * (Math.sin(x * 0.9 + y * 0.5) + Math.sin(y * 1.1 - x * 0.4));
    return Math.min(openSea, -softness * Math.log(weight) - cellRadius - 0.15 + wobble);
  });
  return { origin: box.min, step, columns, rows, distances };
}

/** Marching squares. Each loop keeps the land on its left, so lagoons run clockwise. */
function loopsAt(coast: Coast, level: number): Vector2[][] {
  const { origin, step, columns, rows, distances } = coast;
  const height = (index: number) => (distances[index] ?? openSea) - level;
  const corner = (index: number) => new Vector2(index % columns, Math.floor(index / columns));
  const segments = new Map<string, { point: Vector2; next: string }>();
  for (let index = 0; index < columns * (rows - 1); index++) {
    const corners = [index, index + 1, index + 1 + columns, index + columns];
    const crossings = corners
      .map((from, side) => ({ from, to: corners[(side + 1) % 4] as number }))
      .filter(({ from, to }) => height(from) < 0 !== height(to) < 0);
    crossings.forEach(({ from, to }, order) => {
      const next = crossings[(order + 1) % crossings.length];
      if (height(from) >= 0 || !next) return;
      const point = corner(from).lerp(corner(to), height(from) / (height(from) - height(to)));
      point.multiplyScalar(step).add(origin);
      segments.set(`${from},${to}`, { point, next: `${next.to},${next.from}` });
    });
  }
  const loops: Vector2[][] = [];
  for (let [key] of segments) {
    const loop: Vector2[] = [];
    for (let segment = segments.get(key); segment; segment = segments.get(key)) {
      segments.delete(key);
      if ((loop.at(-1)?.distanceTo(segment.point) ?? step) > step * 0.6) loop.push(segment.point);
      key = segment.next;
    }
    if ((loop.at(-1)?.distanceTo(loop[0] as Vector2) ?? 0) < step * 0.4) loop.pop();
    if (loop.length > 5) loops.push(loop);
  }
  return loops;
}

function encloses(loop: Vector2[], { x, y }: Vector2): boolean {
  const crossed = loop.filter((from, index) => {
    const to = loop[(index + 1) % loop.length] as Vector2;
    return (
      from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)
    );
  });
  return crossed.length % 2 === 1;
}

/** The outlines of the islands, grown outwards by `level`. */
export function outlines(coast: Coast, level: number): Shape[] {
  const loops = loopsAt(coast, level);
  const lagoons = loops.filter((loop) => ShapeUtils.isClockWise(loop));
  return loops
    .filter((loop) => !lagoons.includes(loop))
    .map((loop) => {
      const shape = new Shape(loop);
      const inside = lagoons.filter((lagoon) => encloses(loop, lagoon[0] as Vector2));
      shape.holes.push(...inside.map((lagoon) => new Path(lagoon)));
      return shape;
    });
}
