import { Box3, Vector3 } from "three";
import type { Board, Direction } from "../../api/protocol.ts";
import { scatter } from "../kit.ts";

export const spacing = 2.7;
export const groundLevel = 0.95;
export const tileLevel = 1.25;

/** The turn about the vertical axis that points a model's north side in each direction. */
export const headings: Record<Direction, number> = {
  north: 0,
  west: Math.PI / 2,
  south: Math.PI,
  east: -Math.PI / 2,
};

export interface Cell {
  x: number;
  z: number;
}

/** Which cells of the board's grid are land. `gardens` are the land cells that hold no tile. */
export interface Geography {
  land: Cell[];
  gardens: Cell[];
  /** Water near the board with room for a boat. */
  open: Cell[];
  isLand(cell: Cell): boolean;
  hasTile(cell: Cell): boolean;
}

/** The camera looks along the negative z axis, so north goes that way. */
export function positionOf({ x, z }: Cell, height = tileLevel): Vector3 {
  return new Vector3(x * spacing, height, -z * spacing);
}

export function boundsOf(board: Board): Box3 {
  return new Box3().setFromPoints(board.tiles.map((tile) => positionOf(tile)));
}

const keyOf = ({ x, z }: Cell) => `${x},${z}`;
const apart = (one: Cell, other: Cell) => Math.hypot(one.x - other.x, one.z - other.z);
const nearest = (cell: Cell, others: Cell[]) => Math.min(...others.map((to) => apart(cell, to)));

function islandCentres(board: Board): Cell[] {
  const centres: Cell[] = board.tiles.slice(0, 1);
  while (centres.length < Math.min(12, 1.5 + board.tiles.length / 14)) {
    const distances = board.tiles.map((tile) => nearest(tile, centres));
    centres.push(board.tiles[distances.indexOf(Math.max(...distances))] as Cell);
  }
  return centres;
}

function cellsNear(tiles: Cell[], reach: number): Cell[] {
  const cells = new Map<string, Cell>();
  for (const tile of tiles) {
    for (let x = tile.x - reach; x <= tile.x + reach; x++) {
      for (let z = tile.z - reach; z <= tile.z + reach; z++) cells.set(keyOf({ x, z }), { x, z });
    }
  }
  return [...cells.values()];
}

/** Splits a board into islands, with a strait wherever two centres are about equally near. */
export function survey(board: Board, islets: boolean): Geography {
  const centres = islandCentres(board);
  const tiles = new Set(board.tiles.map(keyOf));
  const homes = new Set(board.tiles.filter((tile) => tile.type === "home").map(keyOf));
  const north = Math.max(...board.tiles.map(({ z }) => z));
  const land = cellsNear(board.tiles, 5).filter((cell) => {
    if (homes.has(keyOf(cell))) return true;
    const fromTiles = nearest(cell, board.tiles);
    const luck = scatter(cell.x, cell.z);
    // No islet lies to the north, where the horizon is.
    if (fromTiles > 1.5) return islets && fromTiles > 2.9 && luck < 0.05 && cell.z < north - 1;
    const [first = 0, second = Infinity] = centres
      .map((centre) => apart(cell, centre))
      .sort((one, other) => one - other);
    return second - first > 1.25 && (fromTiles === 0 || luck < (fromTiles > 1 ? 0.45 : 0.72));
  });
  const landKeys = new Set(land.map(keyOf));
  return {
    land,
    open: cellsNear(board.tiles, 3).filter(
      (cell) => cell.z <= north && nearest(cell, land) > 1.4 && nearest(cell, board.tiles) > 1.2,
    ),
    gardens: land.filter((cell) => !tiles.has(keyOf(cell))),
    isLand: (cell) => landKeys.has(keyOf(cell)),
    hasTile: (cell) => tiles.has(keyOf(cell)),
  };
}
