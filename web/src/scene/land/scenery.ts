import { ExtrudeGeometry, type Shape } from "three";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import {
  grounded,
  type Paint,
  type Part,
  part,
  place,
  puck,
  scatter,
  type Triple,
} from "../kit.ts";
import type { Prop, Theme } from "../themes/theme.ts";
import { type Coast, outlines } from "./coast.ts";
import { type Cell, type Geography, groundLevel, positionOf } from "./geography.ts";

const bevel = 0.11;

/** A bevelled layer of ground between two heights. Rock keeps its facets. */
export function stratum(shapes: Shape[], from: number, to: number, paint: Paint, rock = false) {
  const slab = new ExtrudeGeometry(shapes, {
    depth: to - from - bevel * 2,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 1,
  });
  const shape = rock ? slab : toCreasedNormals(slab, 0.6);
  return part(shape, paint, { at: [0, from + bevel, 0], turn: [-Math.PI / 2, 0, 0] });
}

function grove(cell: Cell, openBehind: boolean, theme: Theme): Part[] {
  const luck = (salt: number) => scatter(cell.x, cell.z, salt);
  const spin = (salt: number): Triple => [0, luck(salt) * 6.3, 0];
  const one = (props: Prop[], salt: number) =>
    grounded(props[Math.floor(luck(salt) * props.length)]?.() ?? []);
  const side = luck(3) < 0.5 ? -1 : 1;
  // Some lawn is left open, or the path would be lost among the trees.
  if (luck(12) < 0.3) return place(theme.sprigs(), { turn: spin(9), size: 1.3 });
  const size = (openBehind ? 1.1 : 0.75) + luck(5) * 0.2;
  return [
    part(puck(0.85 + luck(10) * 0.25, 0.07, 10), theme.patch, { turn: spin(11) }),
    ...place(one(theme.trees, 4), { at: [side * 0.4, 0, 0.15], turn: spin(6), size }),
    ...place(one(theme.shrubs, 2), { at: [-side * 0.55, 0, luck(7) - 0.6], turn: spin(8) }),
    ...place(theme.sprigs(), { at: [-side * 0.3, 0, 0.75], turn: spin(9) }),
  ];
}

/** Beaches, cliffs and lawns, and what grows there. Nothing tall stands in front of a tile. */
export function buildScenery(geography: Geography, coast: Coast, theme: Theme): Part[] {
  let tall = 0;
  let low = 0;
  const gardens = geography.gardens.flatMap((cell) => {
    const openBehind = !geography.hasTile({ x: cell.x, z: cell.z + 1 });
    const landmark = () =>
      openBehind ? theme.tall[tall++ % theme.tall.length] : theme.low[low++ % theme.low.length];
    const built = scatter(cell.x, cell.z, 1) < 0.3 ? landmark()?.() : undefined;
    const parts = built ? grounded(built, 0.6) : grove(cell, openBehind, theme);
    return place(parts, { at: positionOf(cell, groundLevel).toArray() });
  });
  return [
    stratum(outlines(coast, 0.61), -0.12, 0.16, theme.beach),
    ...grounded([stratum(outlines(coast, -0.13), 0, groundLevel - 0.1, theme.cliff, true)]),
    stratum(outlines(coast, -0.03), groundLevel - 0.3, groundLevel, theme.lawn),
    ...gardens,
  ];
}
