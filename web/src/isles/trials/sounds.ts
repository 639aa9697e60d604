import type { Tune } from "../../sound/tunes.ts";
import {
  after,
  brass,
  clang,
  type Play,
  run,
  thud,
  together,
  tone,
  whoosh,
} from "../../sound/voices.ts";
import type { Occasion } from "./types.ts";

/** Exploring: a stroll with its hands in its pockets. */
export const wander: Tune = {
  beatsPerMinute: 100,
  key: 67,
  swing: 0.2,
  lead: { wave: "sine", level: 0.2 },
  bars: [
    [1, "1 . 3 5 6 - 5 ."],
    [6, "8 - 6 . 3 - . ."],
    [4, "4 . 6 8 9 - 8 ."],
    [5, "7 - 5 . 2 - . ."],
    [1, "1 . 3 5 6 - 8 ."],
    [3, "10 - 9 7 5 - . ."],
    [4, "6 8 6 . 4 . 2 ."],
    [1, "3 - 1 - . . . ."],
    [4, ". 6 6 8 - 6 4 ."],
    [1, ". 5 5 8 - 5 3 ."],
    [2, "2 . 4 6 9 - 8 ."],
    [5, "7 - - 5 . . . ."],
  ],
  bass: "1 . . 1 5 . . .",
  arpeggio: ". . 5 . . 3 8 .",
  drums: "k . h . s . h h",
};

/** Against the clock. */
export const chase: Tune = {
  beatsPerMinute: 152,
  key: 69,
  lead: { wave: "square", level: 0.08, bright: 4 },
  bars: [
    [1, "1 1 3 1 5 . 3 5"],
    [4, "6 - 4 6 8 - 6 ."],
    [1, "5 5 8 5 3 . 1 3"],
    [5, "2 - 5 . 7 6 5 ."],
    [6, "6 6 8 6 10 . 8 6"],
    [4, "8 - 6 4 6 - 8 ."],
    [5, "9 . 7 5 7 . 9 ."],
    [1, "8 - 5 . 8 . . ."],
  ],
  bass: "1 8 1 8 1 8 5 8",
  arpeggio: "5 . . 3 . . 5 .",
  drums: "k h s h k k s h",
};

export const click = tone({ pitch: 79, length: 0.05, level: 0.2, wave: "triangle" });

export const sounds: Record<Occasion, Play> = {
  activated: together(whoosh(300, 2400, 0.5), run([62, 69, 74], 0.1)),
  started: run([81, 93], 0.07, { wave: "square", bright: 3, level: 0.12 }),
  won: together(
    run([69, 73, 76, 81, 76, 81, 85], 0.11, brass),
    after(0.66, whoosh(5000, 9000, 0.8, 0.15)),
  ),
  lost: run([76, 74, 71, 73, 69], 0.17),
  cancelled: run([69, 62], 0.1),
  "timed-out": run([64, 64, 57], 0.16),
  warped: tone({ pitch: 57, slide: 93, length: 0.7, level: 0.2, swell: 0.3 }),
  found: run([79, 83, 86, 91, 86, 91, 95], 0.08, { wave: "sine" }),
  unlocked: together(
    run([55, 62, 67, 71, 74, 79], 0.13),
    after(0.8, together(clang(55), whoosh(200, 90, 1.6))),
  ),
  refused: run([52, 49], 0.09, { wave: "square", bright: 3, level: 0.12 }),
  bounced: thud,
  planned: run([67, 71, 74, 79], 0.09, brass),
};
