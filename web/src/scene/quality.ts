import type { WebGLRenderer } from "three";

export interface Quality {
  /** The most pixels to draw, however large or dense the screen is. */
  pixels: number;
  shadows: boolean;
  /** The pause after each frame, as a multiple of the time it took. It spares the processor. */
  rest: number;
}

const levels: Quality[] = [
  { pixels: 2560 * 1440, shadows: true, rest: 0 },
  { pixels: 1600 * 900, shadows: true, rest: 0 },
  { pixels: 1280 * 720, shadows: false, rest: 0 },
  { pixels: 960 * 540, shadows: false, rest: 0 },
  { pixels: 854 * 480, shadows: false, rest: 2 },
];

const longestRestMs = 600;
const slowFrameMs = 42;
const hopelessFrameMs = 120;

/** Lowers the quality, for good, when most frames are slow. One stall changes nothing. */
export class Governor {
  /** From 0, the best. */
  level = 0;
  private frames: number[] = [];

  get quality(): Quality {
    return levels[this.level] as Quality;
  }

  /** Takes the time that one frame took. */
  record(frameMs: number): void {
    if (this.level === levels.length - 1) return;
    this.frames.push(frameMs);
    const total = this.frames.reduce((sum, each) => sum + each, 0);
    if (this.frames.length < 5 || total < 1000) return;
    const median = this.frames.sort((one, other) => one - other)[this.frames.length >> 1] ?? 0;
    this.frames = [];
    if (median <= slowFrameMs) return;
    this.level = Math.min(levels.length - 1, this.level + (median > hopelessFrameMs ? 3 : 1));
  }
}

/** Gives a canvas as many pixels as its size and the quality allow. */
export function fitCanvas(renderer: WebGLRenderer, { pixels }: Quality): void {
  const { width, height, clientWidth, clientHeight } = renderer.domElement;
  const ratio = Math.min(devicePixelRatio, 2, Math.sqrt(pixels / (clientWidth * clientHeight)));
  const [across, down] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
  if (width !== across || height !== down) renderer.setSize(across, down, false);
}

/** Leaves the cost of the last frame on the canvas, for the benchmark and for anyone who asks. */
export function report({ domElement, info }: WebGLRenderer, { level }: Governor): void {
  const { calls, triangles } = info.render;
  Object.assign(domElement.dataset, { drawCalls: calls, triangles, qualityLevel: level });
}

/** Whether the processor stands in for a graphics card, which makes smooth edges too dear. */
export function drawsInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const details = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = details && gl?.getParameter(details.UNMASKED_RENDERER_WEBGL);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|basic render/i.test(String(name));
}

/** Waits until a frame is really drawn, which is long after it was asked for, and then rests. */
export async function restAfterFrame(gl: WebGL2RenderingContext, rest: number): Promise<void> {
  const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));
  const began = performance.now();
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await sleep(10);
  gl.deleteSync(fence);
  await sleep(Math.min(longestRestMs, (performance.now() - began) * rest));
}
