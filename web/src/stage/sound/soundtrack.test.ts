import { expect, test } from "vitest";
import { notesOf, pitchOf } from "../../sound/score.ts";
import { tunes } from "../../sound/tunes.ts";
import { soundOfChange, soundsOfAll, tuneOf } from "./soundtrack.ts";

const playing = { status: "playing", crews: [], boss: { id: 2 }, round: 1 };
const cue = (event) => ({ event, start: 1000, lands: 1500, end: 2000 });

test("the music follows the game, and stops for a pause", () => {
  const heard = (view, faceOff) => tuneOf({ view: { ...playing, ...view }, faceOff });
  const all = [
    heard({ status: "lobby" }),
    heard({ sprint: {} }),
    heard({ turn: 0 }),
    heard({ turn: 0 }, { attacker: 0, defender: 1 }),
    heard({ turn: 2 }),
    heard({ status: "ended", ending: { winners: [0] } }),
  ];
  expect(all).toEqual(Object.keys(tunes));
  expect(heard({ paused: "teacher" })).toBeUndefined();
});

test("an anvil is heard as it lands, and each step of a walk has its hop", () => {
  const trap = cue({ type: "health-changed", cause: "trap", change: -1 });
  expect(soundsOfAll([trap], playing)).toEqual([
    ["fall", 1000],
    ["anvil", 1220],
  ]);
  const walk = cue({ type: "walked", path: [4, 5] });
  expect(soundsOfAll([walk], playing).map(([, at]) => at)).toEqual([1000, 1500]);
});

test("six crews' dice are heard once, and an event that a stage has missed is not heard", () => {
  const rolls = [0, 1, 2, 3, 4, 5].map((piece) => cue({ type: "rolled", piece }));
  expect(soundsOfAll(rolls, playing)).toEqual([["dice", 1000]]);
  expect(soundsOfAll([{ ...rolls[0], end: 1000 }], playing)).toEqual([]);
});

test("a new question is announced once", () => {
  const asked = { ...playing, quiz: { id: 3, step: "open" } };
  expect(soundOfChange(playing, asked)).toBe("question");
  expect(soundOfChange(asked, { ...asked })).toBeUndefined();
});

test("every bar of every tune has eight steps, and notes that can be played", () => {
  for (const tune of Object.values(tunes)) {
    const melodies = tune.bars.map(([, melody]) => melody);
    for (const pattern of [...melodies, tune.bass, tune.arpeggio, tune.drums]) {
      expect(pattern.split(" ")).toHaveLength(8);
    }
    for (const { sign } of melodies.flatMap(notesOf)) {
      expect(Math.abs(pitchOf(tune, Number(sign)) - tune.key)).toBeLessThan(20);
    }
  }
  expect(notesOf("1 - - . 0 8 - .")).toEqual([
    { step: 0, steps: 3, sign: "1" },
    { step: 4, steps: 1, sign: "0" },
    { step: 5, steps: 2, sign: "8" },
  ]);
  expect([0, 1, 3, 8].map((degree) => pitchOf(tunes.duel, degree))).toEqual([67, 69, 72, 81]);
});
