import type { TileId, TileType, View } from "../api/protocol.ts";
import { crewStyle, darkTiles, tileColours } from "./crews.ts";
import { tileIcons } from "./icons.ts";
import { palette } from "./palette.ts";

/** How a flat map draws a tile in a game. A home has its crew's colour, or is plain without one. */
export function tileLook(id: TileId, kind: TileType, { crews }: View) {
  const owner = crews.findIndex(({ home }) => home === id);
  const type = kind === "home" && owner < 0 ? "normal" : kind;
  return {
    Icon: tileIcons[type],
    fill: palette[owner < 0 ? tileColours[type] : crewStyle(owner).colour],
    ink: darkTiles.includes(type) ? palette.white : palette.ink,
  };
}
