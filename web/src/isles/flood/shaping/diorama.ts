import {
  Box2,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Raycaster,
  RingGeometry,
  Scene,
  Vector2,
  Vector3,
} from "three";
import { block, model, part, puck } from "../../../scene/kit.ts";
import { glow, Pool } from "../../../scene/pool.ts";
import { sailingBoat } from "../../../scene/themes/common.ts";
import { palette } from "../../../ui/palette.ts";
import { openScreen, type Shot } from "../../frame/screen.ts";
import { prefersCalm } from "../../frame/settings.ts";
import { daylight } from "../daylight.ts";
import type { ShoreView } from "../types.ts";
import { createLandscape, underside } from "./landscape.ts";
import { Props } from "./props.ts";
import { unitsPerMetre } from "./relief.ts";
import type { Surface } from "./surface.ts";
import type { Spot, Tide } from "./tide.ts";

/** Looks down on the model, more steeply on a tall screen, and fits it into the frame. */
function aim(camera: PerspectiveCamera, size: number, whole: DOMRect, frame: DOMRect): void {
  const pitch = Math.min(1.2, Math.max(0.72, (frame.height / frame.width) * 1.1));
  camera.position.set(0, Math.sin(pitch), Math.cos(pitch)).multiplyScalar(size * 3);
  camera.lookAt(0, 0, 0);
  camera.clearViewOffset();
  camera.updateMatrixWorld();
  const half = size / 2 + 0.8;
  const corners = [new Vector3(-half, 6.5, -half), new Vector3(half, underside - 1, half)];
  const bounds = new Box2();
  for (const corner of corners) {
    const { x, y } = corner.project(camera);
    bounds.expandByPoint(new Vector2(x, y)).expandByPoint(new Vector2(-x, y));
  }
  const span = bounds.getSize(new Vector2());
  const full = 2 * Math.min(frame.width / span.x, frame.height / span.y);
  const middle = (1 - bounds.getCenter(new Vector2()).y) / 2;
  const left = full / 2 - (frame.left - whole.left + frame.width / 2);
  const top = full * middle - (frame.top - whole.top + frame.height / 2);
  camera.setViewOffset(full, full, left, top, whole.width, whole.height);
}

/** The top of the land or the water at a place, in the scene. */
function pointOf(tide: Tide, { column, row }: Spot): Vector3 {
  const { shore, size } = tide;
  const nearest = tide.within({ column, row });
  const cell = Math.round(nearest.row) * size + Math.round(nearest.column);
  const metres = (shore.land[cell] ?? 0) + (shore.depth[cell] ?? 0);
  return new Vector3(column - (size - 1) / 2, metres * unitsPerMetre, row - (size - 1) / 2);
}

function brushRing(): Mesh {
  const paint = (color: string) =>
    new MeshBasicMaterial({ color, depthTest: false, transparent: true });
  const ring = (inner: number, outer: number, colour: string) =>
    new Mesh(new RingGeometry(inner, outer, 28).rotateX(-Math.PI / 2), paint(colour));
  const [edge, line] = [ring(0.84, 1.14, palette.ink), ring(0.91, 1.07, palette.white)];
  edge.renderOrder = 2;
  line.renderOrder = 3;
  return edge.add(line);
}

/** The play as a model on a tray. It fills `holder`, and keeps the whole map inside `frame`. */
export function openDiorama(
  tide: Tide,
  holder: HTMLElement,
  frame: HTMLElement,
): Surface | undefined {
  const { size } = tide;
  const calm = prefersCalm();
  const seabed = (tide.setup.map.depth ?? []).flat().map((metres) => metres > 0);
  const landscape = createLandscape(size, seabed);
  const props = new Props(size, calm);
  const tray = model([
    part(block(size + 2.4, 1.4, size + 2.4, 0.6, 2), "cream", { at: [0, underside - 0.6, 0] }),
  ]);
  const boat = model(sailingBoat("coral", "sun"));
  const dot = [part(puck(0.5, 0.1, 10), "white"), part(puck(0.36, 0.2, 10), "berry")];
  const gaps = new Pool(dot, 200, glow());
  const brush = brushRing();
  const light = daylight(size * 0.75);
  const scene = new Scene().add(
    landscape.root,
    props.root,
    tray,
    boat,
    gaps.mesh,
    brush,
    light.root,
  );
  const camera = new PerspectiveCamera(30, 1, size, size * 5);
  let shown: ShoreView | undefined;

  const aimAtFrame = () =>
    aim(camera, size, holder.getBoundingClientRect(), frame.getBoundingClientRect());

  function draw({ renderer, now, shadows }: Shot): void {
    const seconds = calm ? 0 : now / 1000;
    if (shown !== tide.shore) landscape.show(tide.shore);
    shown = tide.shore;
    landscape.time.value = seconds;
    props.show(shown, now);
    gaps.clear();
    for (const cell of tide.forecast.gaps) {
      const spot = { column: cell % size, row: Math.floor(cell / size) };
      const pulse = Math.sin(seconds * 6 - (spot.column + spot.row) * 0.6);
      gaps.add(pointOf(tide, spot).add(new Vector3(0, 0.25, 0)), { size: 1 + pulse * 0.2 });
    }
    brush.visible = Boolean(tide.brush) && !tide.over;
    if (tide.brush) brush.position.copy(pointOf(tide, tide.brush));
    brush.scale.setScalar(tide.radius + 0.5);
    boat.position.copy(pointOf(tide, { column: 6 + Math.sin(seconds * 0.2) * 2, row: size - 3 }));
    boat.rotation.set(Math.sin(seconds * 1.7) * 0.1, 0, Math.sin(seconds * 1.3) * 0.06);
    aimAtFrame();
    light.cast(renderer, shadows);
    renderer.render(scene, camera);
  }

  // Follows the line of sight down until it meets the land or the water.
  function spotAt(x: number, y: number): Spot {
    aimAtFrame();
    const { left, top, width, height } = holder.getBoundingClientRect();
    const sight = new Raycaster();
    sight.setFromCamera(
      new Vector2(((x - left) / width) * 2 - 1, 1 - ((y - top) / height) * 2),
      camera,
    );
    const { origin, direction } = sight.ray;
    for (let level = 4; ; level -= 0.1) {
      const at = sight.ray.at((level - origin.y) / direction.y, new Vector3());
      const spot = { column: at.x + (size - 1) / 2, row: at.z + (size - 1) / 2 };
      if (level <= pointOf(tide, spot).y) return spot;
    }
  }

  const screen = openScreen(holder, draw);
  return screen && { spotAt, close: screen.close };
}
