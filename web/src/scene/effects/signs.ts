import type { Vector3 } from "three";
import type { Board, OptionView, TileId, View } from "../../api/protocol.ts";
import { crewStyle } from "../../ui/crews.ts";
import type { Paint } from "../kit.ts";
import { headings, spacing } from "../land/geography.ts";
import type { Cast } from "../pieces/cast.ts";
import { tilePosition } from "../pieces/pose.ts";
import { beside } from "../pool.ts";
import { type Moment, piecesOf } from "../show/moment.ts";
import type { Props } from "./props.ts";

const lightsPerStep = 3;

/** The tiles that the server counted down one way from a fork. */
export function wayAhead(board: Board, { option, ahead }: OptionView): TileId[] {
  const tiles = option.type === "go" ? [option.to] : [];
  for (let tile = tiles[0]; tile !== undefined && tiles.length < ahead.length; ) {
    tile = board.tiles[tile]?.links[0]?.to;
    if (tile !== undefined) tiles.push(tile);
  }
  return tiles;
}

/** Lights that run along a path. Paths that share a step keep to their own `lane`. */
function light(props: Props, spots: Vector3[], paint: Paint, lane: number, seconds: number) {
  for (let step = 1; step < spots.length; step++) {
    for (let lamp = 0; lamp < lightsPerStep; lamp++) {
      const [from, to] = [spots[step - 1], spots[step]] as [Vector3, Vector3];
      const along = (lamp + ((seconds * 2) % 1)) / lightsPerStep;
      const at = beside(from.clone().lerp(to, along), lane, 0.3, lane);
      props.dots.add(beside(at, 0, -0.02), { size: 1.55, paint: "ink" });
      props.dots.add(at, { size: 1.25, paint });
    }
  }
}

function lightFork(props: Props, board: Board, view: View, seconds: number): void {
  const chooser = piecesOf(view).find((piece) => piece.id === view.ballot?.crew);
  for (const way of view.ballot?.options ?? []) {
    if (way.option.type !== "go" || !chooser) continue;
    const spots = [chooser.tile, ...wayAhead(board, way)].map((tile) => tilePosition(board, tile));
    const [from, next] = spots as [Vector3, Vector3];
    const at = from.clone().lerp(next, (2.5 + Math.sin(seconds * 6) * 0.15) / spacing);
    const { direction } = way.option;
    const turn = headings[direction];
    props.arrows.add(beside(at, 0, direction === "north" ? 1 : 0.4), {
      size: 1.3,
      turn: [0, turn, 0],
    });
    light(props, spots, "white", 0, seconds);
    for (const spot of spots.slice(1)) {
      props.halos.add(spot, { paint: "sun" });
      props.beams.add(spot, { size: [1.2, 0.14, 1.2], paint: "cream" });
    }
  }
}

function lightRoutes(props: Props, board: Board, { poll, crews }: View, seconds: number): void {
  for (const { crew, routes } of poll?.offers ?? []) {
    const { colour } = crewStyle(crew);
    const lane = (crew - (crews.length - 1) / 2) * 0.3;
    for (const { path } of routes) {
      const spots = [crews[crew]?.piece.tile ?? 0, ...path].map((tile) =>
        tilePosition(board, tile),
      );
      light(props, spots, colour, lane, seconds);
      props.halos.add(spots.at(-1) as Vector3, { size: 1.05 });
    }
  }
}

/** Whose turn it is and where a crew may go. With no `seconds` passing, they stand still. */
export function showSigns(props: Props, board: Board, cast: Cast, moment: Moment, seconds: number) {
  const { view, faceOff } = moment;
  lightFork(props, board, view, seconds);
  lightRoutes(props, board, view, seconds);
  const turn = view.status === "playing" && !faceOff && !view.sprint ? view.turn : undefined;
  const actor = turn === undefined ? undefined : cast.actors.get(turn);
  if (turn === undefined || !actor) return;
  const paint = turn === view.boss?.id ? "grape" : crewStyle(turn).colour;
  props.halos.add(actor.root.position, {
    size: actor.size * (0.85 + Math.sin(seconds * 6) * 0.04),
    paint,
  });
  // While anything else happens, a number hangs in that place.
  if (!view.ballot) return;
  const at = beside(actor.crown, 0, 0.45 + Math.abs(Math.sin(seconds * 4)) * 0.35);
  props.pointers.add(at, { size: 1.2, turn: [0, seconds * 2, 0], paint });
}
