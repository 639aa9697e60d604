import type { Tone } from "./synth.ts";

/**
 * Every pattern is one bar of eight steps. A dot is a rest and a dash holds the note before. In the
 * melody a number is a step of the scale, from 1. In the bass and the arpeggio it counts from the
 * bar's chord, so 1, 3 and 5 are its notes. The drums are kick, snare and hat.
 */
export interface Tune {
  beatsPerMinute: number;
  /** The MIDI pitch of the melody's 1. */
  key: number;
  minor?: boolean;
  /** How late the off-beats fall, as a share of a step. */
  swing?: number;
  lead: Pick<Tone, "wave" | "level" | "bright" | "swell">;
  /** Each is the step of the scale that its chord is built on, and the melody over it. */
  bars: [number, string][];
  bass: string;
  arpeggio: string;
  drums: string;
}

/** The lobby: an easy calypso. */
const harbour: Tune = {
  beatsPerMinute: 108,
  key: 65,
  swing: 0.12,
  lead: { wave: "triangle", level: 0.2 },
  bars: [
    [1, "5 . 3 5 . 8 - ."],
    [4, "6 . 4 6 . 8 6 ."],
    [1, "5 . 3 1 . 3 5 ."],
    [5, "2 - . 5 4 3 2 ."],
    [1, "5 . 3 5 . 8 - 9"],
    [4, "8 . 6 8 . 6 4 ."],
    [5, "5 . 7 9 . 7 5 ."],
    [1, "8 - - . . . . ."],
    [6, "6 6 . 8 10 - 8 ."],
    [3, "7 7 . 5 3 - 5 ."],
    [4, "4 6 . 8 . 6 4 ."],
    [1, "3 - 5 - . . . ."],
    [2, "2 4 . 6 . 4 2 ."],
    [1, "3 5 . 8 . 5 3 ."],
    [5, "2 . 5 . 7 . 9 ."],
    [5, "7 - - . 5 6 7 ."],
  ],
  bass: "1 . . 5 . . 8 .",
  arpeggio: ". 3 5 . . 3 . 5",
  drums: "k . h s . h s h",
};

/** Under the questions: slow and sparse, so that a class can read. */
const thinking: Tune = {
  beatsPerMinute: 84,
  key: 67,
  lead: { wave: "sine", level: 0.13, swell: 0.03 },
  bars: [
    [1, "3 - - - 5 - - -"],
    [6, "8 - - - - - . ."],
    [4, "6 - - - 4 - 3 -"],
    [5, "2 - - - - - . ."],
    [1, ". . . . . . . ."],
    [6, ". . . . 3 - 5 -"],
    [2, "6 - - - 4 - - -"],
    [5, "5 - - - - - . ."],
    [4, "8 - - - 6 - - -"],
    [3, "7 - - - 5 - - -"],
    [2, "4 - - - 6 - 4 -"],
    [1, "3 - - - - - . ."],
    [6, ". . . . . . . ."],
    [4, ". . . . . . . ."],
    [2, ". . . . 2 - 4 -"],
    [5, "2 - - - - - . ."],
  ],
  bass: "1 - - - - - . .",
  arpeggio: "1 . 5 . 8 . 5 .",
  drums: ". . . . . . . .",
};

/** On the move: a brisk shanty. */
const voyage: Tune = {
  beatsPerMinute: 128,
  key: 62,
  swing: 0.28,
  lead: { wave: "square", bright: 3, level: 0.085 },
  bars: [
    [1, "1 3 5 5 8 - 5 ."],
    [4, "6 8 6 4 6 - . ."],
    [1, "5 6 5 3 1 3 5 ."],
    [5, "2 3 4 2 5 - . ."],
    [1, "1 3 5 5 8 - 10 ."],
    [4, "11 10 8 6 8 - 6 ."],
    [5, "5 7 9 7 5 6 7 ."],
    [1, "8 . 8 . 8 - . ."],
    [6, "10 - 8 6 . 6 8 10"],
    [5, "9 - 7 5 . 5 7 9"],
    [4, "8 - 6 4 6 8 6 ."],
    [1, "5 - 3 - 5 - . ."],
    [2, "4 4 6 4 2 - 4 ."],
    [1, "3 3 5 3 1 - 3 ."],
    [5, "2 3 4 5 6 7 9 7"],
    [1, "8 - 5 - 1 - . ."],
  ],
  bass: "1 . 5 . 1 . 5 .",
  arpeggio: ". 5 . 8 . 5 . 3",
  drums: "k h s h k h s h",
};

/** A fight. */
const duel: Tune = {
  beatsPerMinute: 152,
  key: 69,
  minor: true,
  lead: { wave: "sawtooth", bright: 3, level: 0.1 },
  bars: [
    [1, "1 . 1 3 . 1 5 ."],
    [1, "4 3 1 . 0 1 - ."],
    [6, "1 . 1 3 . 1 6 ."],
    [7, "7 - 4 - 2 - 0 ."],
    [1, "8 . 8 7 . 5 3 ."],
    [4, "4 . 6 4 . 3 1 ."],
    [6, "3 4 6 - 8 - 6 ."],
    [5, "5 5 . 5 7 - 9 -"],
  ],
  bass: "1 1 8 1 1 1 8 5",
  arpeggio: ". . 5 . . 3 . .",
  drums: "k h s k h k s h",
};

/** The Kraken's turn: a comic prowl on a tuba. */
const prowl: Tune = {
  beatsPerMinute: 100,
  key: 50,
  minor: true,
  swing: 0.3,
  lead: { wave: "sawtooth", bright: 4, level: 0.17, swell: 0.03 },
  bars: [
    [1, "1 . 5 . 6 5 . ."],
    [1, "3 . 1 2 3 - . ."],
    [4, "4 . 8 . 9 8 . ."],
    [5, "7 6 5 . 2 - . ."],
    [1, "8 . 5 . 3 5 . ."],
    [6, "6 . 3 . 1 3 . ."],
    [5, "2 . 5 4 3 . 2 ."],
    [1, "1 - . . 1 . . ."],
  ],
  bass: "8 . . . 5 . . .",
  arpeggio: ". . 10 . . . 12 .",
  drums: "k . h . k k s .",
};

/** The podium: a march. */
const victory: Tune = {
  beatsPerMinute: 120,
  key: 72,
  lead: { wave: "sawtooth", bright: 3, level: 0.11, swell: 0.02 },
  bars: [
    [1, "1 . 1 3 5 - 3 5"],
    [4, "8 - - 6 4 - 6 ."],
    [1, "5 - 3 1 3 - 5 ."],
    [5, "2 - - - . 2 3 4"],
    [1, "5 . 5 5 8 - 5 3"],
    [4, "6 . 6 6 8 - 6 4"],
    [5, "5 - 7 - 9 - 7 -"],
    [1, "8 - - - - - . ."],
  ],
  bass: "1 . 5 . 8 . 5 .",
  arpeggio: ". 3 . 5 . 3 5 8",
  drums: "k . s h k s s h",
};

export const tunes = { harbour, thinking, voyage, duel, prowl, victory };

export type TuneName = keyof typeof tunes;
