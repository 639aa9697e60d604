import type { View } from "../../api/protocol.ts";
import type { Received, RoomSocket } from "../../api/roomSocket.ts";
import type { Cue, FaceOff, Moment } from "./moment.ts";
import { schedule } from "./schedule.ts";
import { faceOffAt, withhold } from "./timeline.ts";

type Source = Pick<RoomSocket, "state" | "subscribe">;

/**
 * Turns a room's updates into moments. It hears every update, where React might skip some, and
 * keeps no queue: new events cut the old ones short, so the stage is never behind the game.
 */
export class Show {
  moment?: Moment;
  private update?: Received;
  private before?: View;
  private cues: Cue[] = [];
  private earlierFight?: FaceOff;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly source: Source) {}

  /** For one listener at a time. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const hear = () => {
      this.take();
      this.advance(listener);
    };
    const stop = this.source.subscribe(hear);
    hear();
    return () => {
      clearTimeout(this.timer);
      stop();
    };
  };

  private take(): void {
    const { update, online } = this.source.state;
    if (!online) {
      this.cues = [];
      this.earlierFight = undefined;
    }
    if (!update || update === this.update) return;
    // An update without events, such as a late arrival, lets the running animation finish.
    if (this.update && update.events.length > 0) {
      this.earlierFight = faceOffAt(this.earlierFight, this.update.view, this.cues, Infinity);
      this.before = this.update.view;
      this.cues = schedule(update);
    }
    this.update = update;
  }

  private advance(listener: () => void): void {
    clearTimeout(this.timer);
    if (!this.update) return;
    const { cues } = this;
    const { view, receivedAt } = this.update;
    const at = performance.now();
    const faceOff = faceOffAt(this.earlierFight, view, cues, at);
    const shown = withhold(view, this.before ?? view, cues, at);
    this.moment = { at, view: shown, receivedAt, cues, faceOff };
    const ahead = cues.flatMap((cue) => [cue.start, cue.lands, cue.end]).filter((ms) => ms > at);
    if (ahead.length > 0) {
      this.timer = setTimeout(() => this.advance(listener), Math.ceil(Math.min(...ahead) - at));
    }
    listener();
  }
}
