import {
  DirectionalLight,
  Group,
  HemisphereLight,
  PlaneGeometry,
  ShapeGeometry,
  Sphere,
  Vector3,
} from "three";
import type { Board, Scenery } from "../../api/protocol.ts";
import { blend, colourOf, model, type Part } from "../kit.ts";
import { blossom } from "../themes/blossom.ts";
import { frost } from "../themes/frost.ts";
import type { Theme } from "../themes/theme.ts";
import { tropical } from "../themes/tropical.ts";
import { chartCoast, outlines } from "./coast.ts";
import { boundsOf, type Cell, positionOf, survey } from "./geography.ts";
import { buildWonders, horizonOf } from "./horizon.ts";
import { Life } from "./life.ts";
import { buildScenery, stratum } from "./scenery.ts";
import { buildTiles } from "./tiles.ts";
import { createWater } from "./water.ts";

export const themes: Record<Scenery, Theme> = { tropical, blossom, frost };

/** How far a floating world reaches below its sea. */
export const raftDepth = 2.1;

const towardsSun = new Vector3(-0.5, 0.85, 0.45).normalize();

/** A warm sun, which needs its target beside it in the scene, and a cool sky. */
export function lights({ light }: Theme) {
  const sun = new DirectionalLight(colourOf(light.sun), 1.9);
  sun.position.copy(towardsSun);
  return { sun, sky: new HemisphereLight(colourOf(light.sky), blend("lilac", "sand", 0.5), 1.75) };
}

/** A slab of sea on a keel of rock, just large enough for these cells. */
function raft(cells: Cell[], theme: Theme) {
  const chart = chartCoast(cells);
  const outline = (level: number) =>
    outlines(chart, level).map((shape) => Object.assign(shape, { holes: [] }));
  const parts: Part[] = [
    stratum(outline(2.1), -0.3, -0.03, "white"),
    stratum(outline(2), -1.2, -0.2, theme.water.deep),
    stratum(outline(1.7), -raftDepth, -1.1, theme.cliff, true),
  ];
  return { parts, surface: new ShapeGeometry(outline(2)).rotateX(-Math.PI / 2) };
}

/** The nearest to the middle, but never two side by side. */
function moorings(open: Cell[], centre: Vector3): Vector3[] {
  const spots = open.map((cell) => positionOf(cell, 0));
  const far = ({ x, z }: Vector3) => Math.hypot((x - centre.x) * 0.6, z - centre.z);
  const chosen: Vector3[] = [];
  for (const spot of spots.sort((one, other) => far(one) - far(other))) {
    if (chosen.every((other) => other.distanceTo(spot) > 3.7)) chosen.push(spot);
  }
  return chosen.slice(0, 10);
}

/**
 * All that stands still, as one mesh, with the sea round it. A `floating` world has no horizon: it
 * hangs in front of the lesson's picture, or stands on a desk.
 */
export function createWorld(board: Board, crews: number, floating: boolean) {
  const theme = themes[board.scenery];
  const bounds = boundsOf(board);
  const { center, radius } = bounds.clone().expandByScalar(6).getBoundingSphere(new Sphere());
  const geography = survey(board, !floating);
  const coast = chartCoast(geography.land);
  const horizon = floating ? undefined : horizonOf(board.tiles, geography.land);
  const { parts, surface } = horizon
    ? {
        parts: buildWonders(horizon, theme),
        surface: new PlaneGeometry(radius * 30, radius * 30, 12, 12)
          .rotateX(-Math.PI / 2)
          .translate(center.x, 0, center.z),
      }
    : raft([...geography.land, ...board.tiles], theme);
  const land = model([
    ...parts,
    ...buildScenery(geography, coast, theme),
    ...buildTiles(board, crews, geography, theme),
  ]);
  land.castShadow = land.receiveShadow = true;
  const water = createWater(surface, coast, theme, horizon);
  // The land goes first, so that no hidden water is shaded, and both go before what moves.
  land.renderOrder = -4;
  water.mesh.renderOrder = -3;
  const life = new Life(theme, bounds, floating ? [] : moorings(geography.open, center), horizon);
  life.root.traverse((each) => each !== life.root && Object.assign(each, { renderOrder: -2 }));

  const { sun, sky } = lights(theme);
  sun.target.position.copy(center);
  sun.position.multiplyScalar(radius).add(center);
  const sides = { left: -radius, right: radius, top: radius, bottom: -radius };
  Object.assign(sun.shadow.camera, sides, { near: 0, far: radius * 2 });
  Object.assign(sun.shadow, { radius: 3, normalBias: 0.06, bias: -0.0006, intensity: 0.8 });
  sun.shadow.mapSize.setScalar(2048);

  function update(seconds: number, menace: number): void {
    water.time.value = seconds;
    life.update(seconds, menace);
  }
  const root = new Group().add(land, water.mesh, life.root, sun, sun.target);
  return { root, theme, bounds, sun, sky, update };
}
