export interface Quality {
  /** The most pixels to draw, however large or dense the screen is. */
  pixels: number;
  shadows: boolean;
  /** The pause after each frame, which leaves the processor to the page and the server. */
  restMs: number;
}

const levels: Quality[] = [
  { pixels: 2560 * 1440, shadows: true, restMs: 0 },
  { pixels: 1600 * 900, shadows: true, restMs: 0 },
  { pixels: 1280 * 720, shadows: false, restMs: 0 },
  { pixels: 960 * 540, shadows: false, restMs: 0 },
  { pixels: 854 * 480, shadows: false, restMs: 200 },
];

const slowFrameMs = 42;
const hopelessFrameMs = 120;

/** Lowers the quality, for good, when most frames are slow. One stall changes nothing. */
export class Governor {
  private level = 0;
  private frames: number[] = [];

  get quality(): Quality {
    return levels[this.level] as Quality;
  }

  /** Takes the time that one frame took, and says whether the quality changed. */
  record(frameMs: number): boolean {
    if (this.level === levels.length - 1) return false;
    this.frames.push(frameMs);
    const total = this.frames.reduce((sum, each) => sum + each, 0);
    if (this.frames.length < 5 || total < 1000) return false;
    const median = this.frames.sort((one, other) => one - other)[this.frames.length >> 1] ?? 0;
    this.frames = [];
    if (median <= slowFrameMs) return false;
    this.level = Math.min(levels.length - 1, this.level + (median > hopelessFrameMs ? 3 : 1));
    return true;
  }
}
