import type { Offer, PieceId, TileId } from "../../api/protocol.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Marker {
  crew: PieceId;
  /** From 1, as the crew's controllers number their routes. */
  number: number;
  tile: TileId;
}

export function markersOf(offers: Offer[]): Marker[] {
  return offers.flatMap(({ crew, routes }) =>
    routes.flatMap(({ path }, index) =>
      path.slice(-1).map((tile) => ({ crew, number: index + 1, tile })),
    ),
  );
}

// In rem. They leave a little room round the marker that together.css draws.
export const markerWidth = 2.9;
export const markerHeight = 1.85;
const tileRadius = 0.3;

const steps = Array.from({ length: 17 }, (_, step) => step - 8);
/** Where a marker may stand from its tile, best first: just above it, then ever further off. */
const offsets = steps
  .flatMap((across) => steps.map((down) => ({ x: across * 0.8, y: down * 0.65 })))
  .map((offset) => ({ ...offset, cost: Math.hypot(offset.x * 0.75, offset.y + 0.4) }))
  .sort((one, other) => one.cost - other.cost);

const within = (one: Point, other: Point, x: number, y: number) =>
  Math.abs(one.x - other.x) < x && Math.abs(one.y - other.y) < y;

/** Finds each marker a spot near its tile that covers no other marker and no marked tile. */
export function spread(tiles: Point[]): Point[] {
  const taken: Point[] = [];
  const free = (spot: Point) =>
    !taken.some((other) => within(spot, other, markerWidth, markerHeight)) &&
    !tiles.some((tile) =>
      within(spot, tile, markerWidth / 2 + tileRadius, markerHeight / 2 + tileRadius),
    );
  for (const tile of tiles) {
    const at = ({ x, y }: Point) => ({ x: tile.x + x, y: tile.y + y });
    taken.push(at(offsets.find((offset) => free(at(offset))) ?? { x: 0, y: 0 }));
  }
  return taken;
}
