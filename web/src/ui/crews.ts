import type { CrewView, Look, PieceId, Scenery, TileType } from "../api/protocol.ts";
import type { Colour } from "./palette.ts";

/** Ink is readable on every crew colour. The names are the texts `common:crew.SHAPE`. */
const crewStyles = [
  { colour: "coral", shape: "heart" },
  { colour: "sea", shape: "drop" },
  { colour: "sun", shape: "bolt" },
  { colour: "grass", shape: "leaf" },
  { colour: "lilac", shape: "moon" },
  { colour: "orange", shape: "gem" },
] as const;

export type CrewStyle = (typeof crewStyles)[number];

export function crewStyle(crew: PieceId): CrewStyle {
  return crewStyles[crew] ?? crewStyles[0];
}

/** Each shape as an SVG path in a 24 by 24 box, for badges and for flags in the scene. */
export const crewShapes: Record<CrewStyle["shape"], string> = {
  heart: "M12 21C5 16 2 12.5 2 8.5A5.2 5.2 0 0 1 12 6.5A5.2 5.2 0 0 1 22 8.5C22 12.5 19 16 12 21Z",
  drop: "M12 2C16 7.5 19.5 11 19.5 15A7.5 7.2 0 0 1 4.5 15C4.5 11 8 7.5 12 2Z",
  bolt: "M14.5 1.5L4 14H10.5L9.5 22.5L20 10H13.5Z",
  leaf: "M21 3C10 3 4 7 4 14C4 16 4.5 17.3 5 18L2.5 20.5L3.5 21.5L6 19C7 19.7 8.3 20 10 20C17 20 21 14 21 3Z",
  moon: "M11 2.5A9.7 9.7 0 1 0 21.5 14A7.8 7.8 0 0 1 11 2.5Z",
  gem: "M7 3.5H17L22.5 9.5L12 21.5L1.5 9.5Z",
};

export const bodyColours = [
  "coral",
  "orange",
  "sun",
  "grass",
  "sea",
  "lilac",
  "pink",
  "cream",
] as const satisfies Colour[];

export const hats = [
  "pirate",
  "crown",
  "party",
  "top",
  "cap",
  "wizard",
  "viking",
  "flower",
] as const;

export type Hat = (typeof hats)[number];

export function bodyColour(look: Look): Colour {
  return bodyColours[look.colour] ?? bodyColours[0];
}

/** A token that several pupils share takes its crew's colour, so that all of them can find it. */
export function tokenLook({ look, size, piece }: CrewView): Look {
  if (size < 2) return look;
  return { ...look, colour: bodyColours.indexOf(crewStyle(piece.id).colour) };
}

export function hatOf(look: Look): Hat {
  return hats[look.hat] ?? hats[0];
}

export const tileColours: Record<TileType, Colour> = {
  normal: "cream",
  home: "white",
  gain: "sun",
  lose: "coral",
  trap: "slate",
  quiz: "deep",
  portal: "grape",
  reroll: "leaf",
};

/** Their icons are white. */
export const darkTiles: TileType[] = ["trap", "quiz", "portal", "reroll"];

/** Each scenery on a flat map. */
export const mapColours: Record<Scenery, { shore: Colour; land: Colour }> = {
  tropical: { shore: "sand", land: "grass" },
  blossom: { shore: "cream", land: "pink" },
  frost: { shore: "lilac", land: "white" },
};

/** Answer buttons, in order. They match on the stage and the controllers, and take ink text. */
export const choiceColours = [
  "sun",
  "sea",
  "pink",
  "lilac",
  "orange",
  "sand",
] as const satisfies Colour[];
