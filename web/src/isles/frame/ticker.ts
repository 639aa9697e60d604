// After a longer gap the tab was hidden, and the game waits rather than running on unseen.
const longestGapMs = 1000;

/**
 * Calls `step` at a fixed rate, by the clock and not by frames, so a slow screen neither slows the
 * game nor loses its input.
 */
export class Ticker {
  paused = false;
  private owedMs = 0;
  private lookedAt = performance.now();
  private readonly timer = setInterval(() => this.catchUp(), 8);

  constructor(
    private readonly stepMs: number,
    private readonly step: () => void,
  ) {}

  /** Takes the steps that are due. Returns how far it is to the next, from 0 to 1, for drawing. */
  catchUp(): number {
    const now = performance.now();
    if (!this.paused) this.owedMs += Math.min(longestGapMs, now - this.lookedAt);
    this.lookedAt = now;
    for (; this.owedMs >= this.stepMs; this.owedMs -= this.stepMs) this.step();
    return this.owedMs / this.stepMs;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
