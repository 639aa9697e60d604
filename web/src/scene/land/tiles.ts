import { BoxGeometry, CircleGeometry, TorusGeometry } from "three";
import type { Board, Link, Tile, TileType } from "../../api/protocol.ts";
import { crewShapes, crewStyle, tileColours } from "../../ui/crews.ts";
import {
  around,
  ball,
  blend,
  block,
  type Paint,
  type Part,
  pair,
  part,
  place,
  plate,
  post,
  puck,
  scatter,
  starPath,
} from "../kit.ts";
import type { Theme } from "../themes/theme.ts";
import {
  type Geography,
  groundLevel,
  headings,
  positionOf,
  spacing,
  tileLevel,
} from "./geography.ts";

const flat: [number, number, number] = [-Math.PI / 2, 0, 0];
const questionPath =
  "M5 8.5C5 4 8 1.5 12 1.5C16 1.5 19 4 19 7.8C19 12.4 13.8 12.4 13.8 16H10C10 10.6 15 10.8 15 7.9" +
  "C15 6.2 13.8 5.2 12 5.2C10.2 5.2 9 6.4 9 8.5Z";
const flagPath = "M5 2H7.5V3H21L17 8.5L21 14H7.5V22H5Z";
export const chevronPath = "M12 5L22 14L18.5 18L12 12.2L5.5 18L2 14Z";
export const arrowPath = "M12 2L22 13H16V21H8V13H2Z";

function ring(radius: number, thickness: number, paint: Paint): Part {
  return part(new TorusGeometry(radius, thickness, 5, 16), paint, { turn: flat });
}

const icons: Record<TileType, (owner: Paint) => Part[]> = {
  normal: () => [part(puck(0.17, 0.07, 8), blend("sand", "wood", 0.4))],
  home: (owner) => [part(plate(flagPath), owner, { size: 1.15 })],
  gain: () => [
    part(plate(starPath, 0.03), blend("orange", "wood", 0.5), { size: 1.4 }),
    part(plate(starPath, 0.11), "white", { size: 1.02 }),
  ],
  lose: () => [ring(0.52, 0.09, "white"), part(block(0.62, 0.24, 0.2), "white")],
  trap: () => [
    part(plate("M12 1L23 20H1Z"), "sun", { size: 1.25 }),
    part(new BoxGeometry(0.14, 0.3, 0.36), "ink", { at: [0, 0, -0.06] }),
    part(post(0.085, 0.085, 0.15), "ink", { at: [0, 0, 0.27] }),
  ],
  quiz: () => [
    part(plate(questionPath), "white", { size: 1.25 }),
    part(puck(0.14, 0.13, 8), "white", { at: [0, 0, 0.45] }),
  ],
  portal: () => [
    ring(0.52, 0.07, "pink"),
    part(ball(0.22, 8), "white"),
    ...around(2, () => [part(ball(0.14, 7), "white", { at: [0.37, 0.04, -0.37] })]),
  ],
  reroll: () => {
    const pips = [-1, 0, 1].map((step) =>
      part(new CircleGeometry(0.1, 8), "ink", { at: [step * 0.23, 0.16, step * 0.23], turn: flat }),
    );
    return place([part(block(0.92, 0.3, 0.92, 0.12), "white"), ...pips], { turn: [0, 0.3, 0] });
  },
};

function flag(crew: number): Part[] {
  const { colour, shape } = crewStyle(crew);
  const banner = [
    part(block(1.05, 0.08, 0.8, 0.04), colour),
    part(plate(crewShapes[shape], 0.03), "ink", { at: [0, 0.04, 0], size: 0.58 }),
  ];
  const parts = [
    part(post(0.06, 0.05, 2.3, 6), "white", { at: [0, -0.3, 0] }),
    part(ball(0.11, 7), "sun", { at: [0, 2.05, 0] }),
    ...place(banner, { at: [-0.55, 1.55, 0], turn: [1.15, 0, 0] }),
  ];
  return place(parts, { at: [-0.85, 0, -0.85] });
}

/** What holds up a tile that stands in the sea: a jetty or a stepping stone. */
function footing(tile: Tile, { stone }: Theme): Part[] {
  const foam = part(new CircleGeometry(1.35, 14), "white", { at: [0, 0.02, 0], turn: flat });
  if (scatter(tile.x, tile.z, 11) < 0.4) {
    return [foam, part(post(1.2, 1, groundLevel, 7), stone)];
  }
  const piles = around(4, () => [
    part(post(0.13, 0.13, groundLevel + 0.25, 6), "wood", { at: [0.92, 0, 0.92] }),
    part(new CircleGeometry(0.27, 8), "white", { at: [0.92, 0.02, 0.92], turn: flat }),
  ]);
  return [...piles, part(block(2.05, 0.18, 2.05), "wood", { at: [0, groundLevel - 0.06, 0] })];
}

function buildTile(tile: Tile, owner: number, geography: Geography, theme: Theme): Part[] {
  const type = tile.type === "home" && owner < 0 ? "normal" : tile.type;
  const face = tileColours[type];
  const crew = crewStyle(owner).colour;
  const rim = type === "home" ? crew : type === "normal" ? blend("sand", "wood", 0.5) : "white";
  const top = [
    part(puck(type === "home" ? 1.08 : 0.98, 0.22, 18), rim, { at: [0, -0.3, 0] }),
    part(puck(0.86, 0.12, 18), face, { at: [0, -0.12, 0] }),
    ...icons[type](crew),
    ...(type === "home" ? flag(owner) : []),
  ];
  const parts = [...place(top, { at: [0, tileLevel, 0] })];
  if (!geography.isLand(tile)) parts.push(...footing(tile, theme));
  return place(parts, { at: positionOf(tile, 0).toArray() });
}

/** A path or a plank bridge to the next tile, marked with the direction of travel. */
function buildLink(
  board: Board,
  from: Tile,
  link: Link,
  geography: Geography,
  theme: Theme,
): Part[] {
  const to = board.tiles[link.to] ?? from;
  const onLand = geography.isLand(from) && geography.isLand(to);
  const middle = -spacing / 2;
  const way = onLand
    ? [part(new BoxGeometry(0.95, 0.08, 1.3), theme.path, { at: [0, groundLevel, middle] })]
    : [
        ...[-1, 0, 1].map((plank) =>
          part(new BoxGeometry(1.1, 0.1, 0.3), blend("wood", "sand", 0.55), {
            at: [0, groundLevel + 0.02, middle + plank * 0.34],
          }),
        ),
        ...pair((side) => [
          part(new BoxGeometry(0.12, 0.12, 1.4), "wood", { at: [side * 0.4, 0.86, middle] }),
        ]),
      ];
  const marked = board.arrows.some(
    (arrow) => board.tiles[arrow.tile] === from && arrow.direction === link.direction,
  );
  const twoWay = to.links.some((back) => board.tiles[back.to] === from);
  const at: [number, number, number] = [twoWay ? 0.3 : 0, groundLevel + 0.08, middle];
  const mark = marked
    ? part(plate(arrowPath, 0.2), "berry", { at, size: twoWay ? 0.6 : 0.88 })
    : part(plate(chevronPath, 0.04), blend("wood", "ink", 0.55), { at, size: twoWay ? 0.5 : 0.7 });
  const turn: [number, number, number] = [0, headings[link.direction], 0];
  return place([...way, mark], { at: positionOf(from, 0).toArray(), turn });
}

export function buildTiles(
  board: Board,
  crews: number,
  geography: Geography,
  theme: Theme,
): Part[] {
  const homes = board.homes.slice(0, crews);
  return board.tiles.flatMap((tile, id) => [
    ...buildTile(tile, homes.indexOf(id), geography, theme),
    ...tile.links.flatMap((link) => buildLink(board, tile, link, geography, theme)),
  ]);
}
