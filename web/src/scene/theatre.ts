import { Fog, MathUtils, PerspectiveCamera, Scene, type Vector3, WebGLRenderer } from "three";
import type { Board, PieceId, TileId } from "../api/protocol.ts";
import { type Opening, overview, Rig, wholeScreen } from "./camera/camera.ts";
import { closeShot, podiumShot, shakeAt } from "./camera/shots.ts";
import { DiceTrays } from "./dice/dice.ts";
import type { Stand } from "./effects/podium.ts";
import { colourOf } from "./kit.ts";
import { lights, themes } from "./land/world.ts";
import { tilePosition } from "./pieces/pose.ts";
import { drawsInSoftware, fitCanvas, Governor, report, restAfterFrame } from "./quality.ts";
import type { Moment } from "./show/moment.ts";
import { Tableau } from "./tableau.ts";

/** What the page gives the scene, and what it wants back. */
export interface Production {
  board: Board;
  crews: number;
  /** The page has a picture behind the canvas, before which the islands float. */
  backdrop: boolean;
  /** Keeps the best quality, however slow the frames are. */
  best: boolean;
  moment(): Moment | undefined;
  /** The part of the screen that the panels leave free. */
  opening(): Opening;
  /** The room that the page keeps for each piece on the podium. */
  podium(): [PieceId, Opening][];
  /** Told, in every frame, where each piece's head is, in pixels from the canvas's top left. */
  locate(piece: PieceId, x: number, y: number): void;
  /** Given, in every frame, a way to find a tile in the same pixels. */
  chart(pointOf: (tile: TileId) => { x: number; y: number }): void;
}

/** The dice have a scene of their own, which is drawn over the world. */
function diceTable(board: Board) {
  const trays = new DiceTrays();
  const { sun, sky } = lights(themes[board.scenery]);
  const camera = new PerspectiveCamera(20, 1, 10, 80);
  camera.position.set(0, 32, 10);
  camera.lookAt(0, 0, 0);
  return { trays, camera, scene: new Scene().add(trays.root, sun, sun.target, sky) };
}

/** Calls `draw` as often as the governor allows, until the function that it returns is called. */
function drawFrames(
  renderer: WebGLRenderer,
  governor: Governor,
  production: Production,
  draw: (moment: Moment, now: number, elapsed: number) => void,
): () => void {
  let open = true;
  let drawnAt = performance.now();
  async function frame(): Promise<void> {
    if (!open) return;
    const now = performance.now();
    const moment = production.moment();
    if (!production.best) governor.record(now - drawnAt);
    if (moment) draw(moment, now, now - drawnAt);
    drawnAt = now;
    const { rest } = governor.quality;
    if (rest > 0) await restAfterFrame(renderer.getContext() as WebGL2RenderingContext, rest);
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
  return () => {
    open = false;
  };
}

/** Draws the game until the function that it returns is called. Throws if there is no WebGL. */
export function openTheatre(canvas: HTMLCanvasElement, production: Production): () => void {
  const { board } = production;
  const renderer = new WebGLRenderer({ canvas, antialias: production.best || !drawsInSoftware() });
  const tableau = new Tableau(board, production.crews, production.backdrop);
  const { world, cast, props } = tableau;
  const fog = new Fog(colourOf(world.theme.sky.low));
  const scene = Object.assign(new Scene().add(tableau.root, world.sky), { fog });
  const dice = diceTable(board);
  // It stands further back from a floating world, so that the picture shows all round.
  const framed = world.bounds.clone().expandByScalar(production.backdrop ? 2.2 : 0);
  const rig = new Rig();
  const governor = new Governor();
  renderer.setClearColor(colourOf(world.theme.sky.high), production.backdrop ? 0 : 1);
  renderer.autoClear = renderer.info.autoReset = false;
  // Only the land casts shadows, so they are drawn once. Pieces carry their own.
  function castShadows(): void {
    Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false, needsUpdate: true });
    // This camera sees nothing, so the land is not drawn twice in one frame.
    renderer.render(scene, new PerspectiveCamera().translateY(10_000));
  }
  castShadows();
  canvas.addEventListener("webglcontextrestored", castShadows);
  // The ring wipes the scenery's depth, so that no palm or flag stands in front of a fight.
  props.fightRing.mesh.renderOrder = -1;
  props.fightRing.mesh.onBeforeRender = () => renderer.clearDepth();

  function aim(moment: Moment, now: number, elapsed: number, aspect: number): void {
    const { calm } = tableau;
    const { status } = moment.view;
    const opening = production.opening();
    const shot =
      (calm ? undefined : closeShot(moment, board, cast, now)) ??
      overview(framed, aspect, opening, status === "lobby" ? 0.56 : 0.78);
    const ease = calm ? 1 : 1 - Math.exp(-elapsed / 380);
    rig.update(shot, aspect, opening, ease, calm ? 0 : shakeAt(moment, now));
  }

  function stands(): Stand[] {
    return production.podium().map(([piece, { left, right, bottom }]) => {
      const [from, to] = [rig.spotAt(left, bottom), rig.spotAt(right, bottom)];
      return { piece, width: from.distanceTo(to), feet: from.lerp(to, 0.5) };
    });
  }

  function render(moment: Moment, now: number, aspect: number): void {
    // The haze begins just behind what the camera looks at, however far away that is.
    fog.near = rig.distance + 4;
    fog.far = fog.near * 3;
    renderer.info.reset();
    renderer.clear();
    renderer.render(scene, rig.camera);
    dice.trays.update(moment, now, tableau.calm, document.dir === "rtl");
    if (dice.trays.visible) {
      Object.assign(dice.camera, { aspect, zoom: Math.min(1, aspect / (16 / 9)) });
      dice.camera.updateProjectionMatrix();
      renderer.clearDepth();
      renderer.render(dice.scene, dice.camera);
    }
    report(renderer, governor);
  }

  function draw(moment: Moment, now: number, elapsed: number): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    fitCanvas(renderer, governor.quality);
    world.sun.castShadow = governor.quality.shadows;
    if (moment.view.status === "ended") {
      rig.update(podiumShot(world.bounds), width / height, wholeScreen, 1, 0);
      tableau.update(moment, now, elapsed, { stands: stands() });
    } else {
      // From afar the pieces are drawn larger than life, to be found from the back of the room.
      const growth = MathUtils.clamp(rig.distance / 50, 1, 1.35);
      tableau.update(moment, now, elapsed, { growth });
      aim(moment, now, elapsed, width / height);
    }
    render(moment, now, width / height);
    const onScreen = (spot: Vector3) => {
      const { x, y } = spot.project(rig.camera);
      return { x: ((1 + x) / 2) * width, y: ((1 - y) / 2) * height };
    };
    production.chart((tile) => onScreen(tilePosition(board, tile)));
    for (const [piece, actor] of cast.actors) {
      const { x, y } = onScreen(actor.crown);
      production.locate(piece, x, y);
    }
  }

  const stop = drawFrames(renderer, governor, production, draw);
  return () => {
    stop();
    renderer.dispose();
  };
}
