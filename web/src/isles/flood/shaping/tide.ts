import type { Dab, Tool } from "../../wire.ts";
import type { FloodCalls } from "../calls.ts";
import type { DabResult, Forecast, ShapingSetup, ShoreView } from "../types.ts";

/** A place on the map, in cells. A cell's middle is at whole numbers. */
export interface Spot {
  column: number;
  row: number;
}

/** All that it takes to carry a play on. */
export interface Progress {
  tick: number;
  dabs: Dab[];
}

const hurriedPace = 5;
// A brush that is held still goes on working, this many ticks apart.
const repeatTicks = 5;
const forecastTicks = 5;

/** One play of the shaping phase: its clock, its brush and the dabs that were made. */
export class Tide {
  readonly dabs: Dab[];
  readonly lastTick: number;
  readonly stepMs: number;
  readonly fullBudget: number;
  /** The map is square, with this many cells to a side. */
  readonly size: number;
  tool: Tool = "dam";
  /** Where the brush is, if it is over the map. */
  brush?: Spot;
  hurried = false;
  /** By `performance.now()`. The sea rises faster if it must, so as to be done by then. */
  deadline = Number.POSITIVE_INFINITY;
  onDab: (result: DabResult) => void = () => {};
  private clock: number;
  private stroke?: Dab;
  private seen?: ShoreView;
  private foreseen?: { at: number; forecast: Forecast };

  constructor(
    readonly engine: FloodCalls,
    readonly setup: ShapingSetup,
    { tick, dabs }: Progress = { tick: 0, dabs: [] },
    private readonly keep: (progress: Progress) => void = () => {},
  ) {
    const { seconds, ticksPerSecond } = setup.tuning;
    this.lastTick = seconds * ticksPerSecond;
    this.stepMs = 1000 / ticksPerSecond;
    this.size = setup.map.land.length;
    engine.flood_begin(setup);
    this.fullBudget = engine.flood_shore().budget;
    for (const dab of dabs) engine.flood_dab(dab);
    engine.flood_run_to(tick);
    this.dabs = dabs;
    this.clock = tick;
  }

  get tick(): number {
    return Math.floor(this.clock);
  }

  get over(): boolean {
    return this.tick >= this.lastTick;
  }

  get radius(): number {
    return this.setup.tuning.brushes.find(({ tool }) => tool === this.tool)?.radius ?? 0;
  }

  /** It is the same object until something changes. */
  get shore(): ShoreView {
    this.seen ??= this.engine.flood_shore();
    return this.seen;
  }

  get forecast(): Forecast {
    const at = Math.floor(this.tick / forecastTicks);
    if (this.foreseen?.at !== at) this.foreseen = { at, forecast: this.engine.flood_forecast() };
    return this.foreseen.forecast;
  }

  /** The nearest place that is on the map. */
  within({ column, row }: Spot): Spot {
    const bound = (line: number) => Math.max(0, Math.min(this.size - 1, line));
    return { column: bound(column), row: bound(row) };
  }

  /** To be called every `stepMs`. */
  step(): void {
    if (this.over) return;
    const stepsLeft = Math.max(1, (this.deadline - performance.now()) / this.stepMs);
    const pace = Math.max(this.hurried ? hurriedPace : 1, (this.lastTick - this.clock) / stepsLeft);
    this.clock = Math.min(this.lastTick, this.clock + pace);
    this.engine.flood_run_to(this.tick);
    this.seen = undefined;
    if (this.stroke && this.tick - this.stroke.tick >= repeatTicks) this.dab(this.stroke);
    if (this.over || this.tick % repeatTicks < pace)
      this.keep({ tick: this.tick, dabs: this.dabs });
  }

  /** Moves the brush. While it is down it dabs every cell on its way, however fast it goes. */
  point(brush: Spot | undefined, isDown: boolean): void {
    this.brush = brush;
    if (!brush || !isDown) {
      this.stroke = undefined;
      return;
    }
    const to = { column: Math.round(brush.column), row: Math.round(brush.row) };
    const from = this.stroke;
    if (!from) {
      this.dab(to);
      return;
    }
    const [across, down] = [to.column - from.column, to.row - from.row];
    const cells = Math.max(Math.abs(across), Math.abs(down));
    for (let cell = 1; cell <= cells; cell++) {
      this.dab({
        column: from.column + Math.round((across * cell) / cells),
        row: from.row + Math.round((down * cell) / cells),
      });
    }
  }

  private dab({ column, row }: Spot): void {
    this.stroke = { tick: this.tick, tool: this.tool, column, row };
    const result = this.engine.flood_dab(this.stroke);
    if (result === "done") {
      this.dabs.push(this.stroke);
      this.seen = undefined;
    }
    this.onDab(result);
  }
}
