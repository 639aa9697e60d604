import type { Board, Direction, Scenery, Spot, TileType } from "../../api/protocol.ts";

export interface PlannedTile extends Spot {
  type: TileType;
  connections: Direction[];
}

/** A board as it is being drawn. Its homes are numbered in the order of its tiles. */
export interface Plan {
  name: string;
  scenery?: Scenery;
  tiles: PlannedTile[];
}

export const steps: Record<Direction, Spot> = {
  north: { x: 0, z: 1 },
  east: { x: 1, z: 0 },
  south: { x: 0, z: -1 },
  west: { x: -1, z: 0 },
};

export function beside({ x, z }: Spot, direction: Direction): Spot {
  return { x: x + steps[direction].x, z: z + steps[direction].z };
}

export function isAt(one: Spot, other: Spot): boolean {
  return one.x === other.x && one.z === other.z;
}

export function tileAt({ tiles }: Plan, spot: Spot): PlannedTile | undefined {
  return tiles.find((tile) => isAt(tile, spot));
}

/** A tile that becomes a home goes last, so that the other homes keep their crews. */
export function painted(plan: Plan, { x, z }: Spot, type: TileType): Plan {
  const was = tileAt(plan, { x, z });
  if (was?.type === type) return plan;
  const tile = { x, z, type, connections: was?.connections ?? [] };
  return { ...plan, tiles: [...plan.tiles.filter((each) => each !== was), tile] };
}

function relinked(plan: Plan, keep: (tile: PlannedTile) => Direction[]): Plan {
  return { ...plan, tiles: plan.tiles.map((tile) => ({ ...tile, connections: keep(tile) })) };
}

/** The links into a tile go with it. */
export function erased(plan: Plan, spot: Spot): Plan {
  const rest = { ...plan, tiles: plan.tiles.filter((tile) => !isAt(tile, spot)) };
  return relinked(rest, (tile) => tile.connections.filter((way) => !isAt(beside(tile, way), spot)));
}

/** Takes away the link between two neighbours, whichever way it runs. */
export function unlinked(plan: Plan, from: Spot, direction: Direction): Plan {
  const ends = [from, beside(from, direction)];
  const isEnd = (spot: Spot) => ends.some((end) => isAt(end, spot));
  return relinked(plan, (tile) =>
    tile.connections.filter((way) => !isEnd(tile) || !isEnd(beside(tile, way))),
  );
}

/** Lays a one-way step, with plain tiles where there are none. It turns round one that ran back. */
export function linked(plan: Plan, from: Spot, direction: Direction): Plan {
  const laid = [from, beside(from, direction)].reduce(
    (before, spot) => (tileAt(before, spot) ? before : painted(before, spot, "normal")),
    unlinked(plan, from, direction),
  );
  return relinked(laid, (tile) => [...tile.connections, ...(isAt(tile, from) ? [direction] : [])]);
}

/** The steps from one spot to another, since a quick drag passes over some. */
export function stepsBetween(from: Spot, to: Spot): Direction[] {
  const run = (count: number, on: Direction, back: Direction) =>
    Array<Direction>(Math.abs(count)).fill(count > 0 ? on : back);
  return [...run(to.x - from.x, "east", "west"), ...run(to.z - from.z, "north", "south")];
}

export function homesOf({ tiles }: Plan): PlannedTile[] {
  return tiles.filter(({ type }) => type === "home");
}

/** With its lowest and leftmost tiles one step in from the corner. */
export function planOf({ name, scenery, tiles, homes }: Board): Plan {
  const left = Math.min(...tiles.map(({ x }) => x)) - 1;
  const bottom = Math.min(...tiles.map(({ z }) => z)) - 1;
  const inOrder = [...tiles.entries()].sort(
    ([one], [other]) => homes.indexOf(one) - homes.indexOf(other),
  );
  return {
    name,
    scenery,
    tiles: inOrder.map(([, { x, z, type, links }]) => ({
      x: x - left,
      z: z - bottom,
      type,
      connections: links.map(({ direction }) => direction),
    })),
  };
}

export function fileOf(plan: Plan): string {
  const homes = homesOf(plan);
  const tiles = plan.tiles.map((tile) =>
    tile.type === "home" ? { ...tile, homePlayerID: homes.indexOf(tile) } : tile,
  );
  return JSON.stringify({ name: plan.name, scenery: plan.scenery, tiles });
}
