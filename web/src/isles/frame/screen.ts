import { WebGLRenderer } from "three";
import {
  drawsInSoftware,
  fitCanvas,
  Governor,
  report,
  restAfterFrame,
} from "../../scene/quality.ts";

export interface Shot {
  renderer: WebGLRenderer;
  /** By `performance.now()`. */
  now: number;
  elapsedMs: number;
  aspect: number;
  shadows: boolean;
}

export interface Screen {
  renderer: WebGLRenderer;
  close(): void;
}

/**
 * Puts a canvas in `holder` and calls `draw` for each frame, at a quality that the device can keep
 * up. Returns nothing if there is no WebGL. In VR the headset paces the frames.
 */
export function openScreen(holder: HTMLElement, draw: (shot: Shot) => void): Screen | undefined {
  const canvas = document.createElement("canvas");
  const best = new URLSearchParams(location.search).get("quality") === "best";
  const antialias = best || !drawsInSoftware();
  const context = canvas.getContext("webgl2", { antialias });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas, context });
  const governor = new Governor();
  canvas.className = "isle-canvas";
  holder.prepend(canvas);
  let drawnAt = performance.now();
  let resting = false;
  renderer.setAnimationLoop(async () => {
    const flat = !renderer.xr.isPresenting;
    if (flat && (resting || canvas.clientHeight === 0)) return;
    const now = performance.now();
    const elapsedMs = now - drawnAt;
    drawnAt = now;
    if (flat && !best) governor.record(elapsedMs);
    if (flat) fitCanvas(renderer, governor.quality);
    const { shadows, rest } = governor.quality;
    draw({ renderer, now, elapsedMs, aspect: canvas.clientWidth / canvas.clientHeight, shadows });
    report(renderer, governor);
    // An action game cannot rest between frames, but it must not queue them up either.
    resting = flat && rest > 0;
    if (resting) await restAfterFrame(context, 0);
    resting = false;
  });
  return {
    renderer,
    close() {
      renderer.setAnimationLoop(null);
      renderer.dispose();
      renderer.forceContextLoss();
      canvas.remove();
    },
  };
}
