import { type Vector3, WebGLRenderer } from "three";
import type { Board, PieceId, TileId } from "../api/protocol.ts";
import { type Opening, Rig } from "./camera.ts";
import { Cast } from "./cast.ts";
import { DiceTrays } from "./dice.ts";
import { Effects } from "./effects.ts";
import { boundsOf } from "./geography.ts";
import type { Moment } from "./moment.ts";
import { tilePosition } from "./pose.ts";
import { drawsInSoftware, Governor, restAfterFrame } from "./quality.ts";
import { hazeColour } from "./water.ts";
import { createWorld } from "./world.ts";

/** What the page gives the scene, and what it wants back. */
export interface Production {
  board: Board;
  crews: number;
  /** The page has a picture behind the canvas, which shows in place of the open sea. */
  backdrop: boolean;
  /** Keeps the best quality, however slow the frames are. */
  best: boolean;
  moment(): Moment | undefined;
  opening(): Opening;
  /** Told, in every frame, where each piece's head is, in pixels from the canvas's top left. */
  locate(piece: PieceId, x: number, y: number): void;
  /** Given, in every frame, a way to find a tile in the same pixels. */
  chart(pointOf: (tile: TileId) => { x: number; y: number }): void;
}

/** Draws the game until the function that it returns is called. Throws if there is no WebGL. */
export function openTheatre(canvas: HTMLCanvasElement, production: Production): () => void {
  const { board } = production;
  const renderer = new WebGLRenderer({ canvas, antialias: production.best || !drawsInSoftware() });
  const world = createWorld(board, production.crews, production.backdrop);
  const cast = new Cast(board);
  const effects = new Effects(board, cast);
  const dice = new DiceTrays();
  const rig = new Rig(boundsOf(board));
  const governor = new Governor();
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  world.scene.add(cast.root, effects.root);
  renderer.setClearColor(hazeColour, production.backdrop ? 0 : 1);
  renderer.autoClear = renderer.info.autoReset = false;
  // Only the land casts shadows, so they are drawn once. Pieces carry their own.
  Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false, needsUpdate: true });
  canvas.addEventListener("webglcontextrestored", () => {
    renderer.shadowMap.needsUpdate = true;
  });

  function resize(width: number, height: number): void {
    const { pixels, shadows } = governor.quality;
    const ratio = Math.min(devicePixelRatio, 2, Math.sqrt(pixels / (width * height)));
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down) renderer.setSize(across, down, false);
    world.sun.castShadow = shadows;
  }

  function draw(moment: Moment, now: number, elapsed: number): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    const calm = reducedMotion.matches;
    resize(width, height);
    cast.update(moment, now, elapsed, calm);
    effects.update(moment, now, elapsed, calm);
    dice.update(moment, now, width / height, calm);
    const shot = calm ? undefined : rig.choose(moment, now, (piece) => cast.groundOf(piece));
    const ease = calm ? 1 : 1 - Math.exp(-elapsed / 380);
    rig.update(shot, width / height, production.opening(), ease);
    world.update(calm ? 0 : (now / 1000) % 3600, rig.distance);
    renderer.info.reset();
    renderer.clear();
    renderer.render(world.scene, rig.camera);
    if (dice.visible) {
      renderer.clearDepth();
      renderer.render(dice.scene, dice.camera);
    }
    const onScreen = (spot: Vector3) => {
      const { x, y } = spot.project(rig.camera);
      return { x: ((1 + x) / 2) * width, y: ((1 - y) / 2) * height };
    };
    production.chart((tile) => onScreen(tilePosition(board, tile)));
    for (const [piece, actor] of cast.actors) {
      const { x, y } = onScreen(actor.crown);
      production.locate(piece, x, y);
    }
    canvas.dataset.drawCalls = String(renderer.info.render.calls);
    canvas.dataset.triangles = String(renderer.info.render.triangles);
  }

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
    renderer.dispose();
  };
}
