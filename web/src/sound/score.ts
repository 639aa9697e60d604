import type { Synth } from "./synth.ts";
import type { Tune } from "./tunes.ts";

const major = [0, 2, 4, 5, 7, 9, 11];
const minor = [0, 2, 3, 5, 7, 8, 10];

/** A note of a pattern: the step that it begins on, how many it lasts, and what is written. */
export interface Note {
  step: number;
  steps: number;
  sign: string;
}

export function notesOf(pattern: string): Note[] {
  const signs = pattern.split(" ");
  return signs.flatMap((sign, step) => {
    if (sign === "." || sign === "-") return [];
    const held = [...signs.slice(step + 1), "."].findIndex((next) => next !== "-");
    return { step, steps: 1 + held, sign };
  });
}

export function pitchOf({ key, minor: isMinor }: Tune, degree: number): number {
  const octave = Math.floor((degree - 1) / 7);
  return key + octave * 12 + ((isMinor ? minor : major)[degree - 1 - octave * 7] ?? 0);
}

function drum(synth: Synth, at: number, sign: string): void {
  if (sign === "k") synth.tone(at, { pitch: 48, slide: 30, length: 0.12, level: 0.3 });
  if (sign === "s") synth.hiss(at, { hertz: 2200, length: 0.09, level: 0.2 });
  if (sign === "h") synth.hiss(at, { hertz: 8000, length: 0.03, level: 0.08 });
}

/** Plays one bar, counting round and round the tune, and returns its length in seconds. */
export function playBar(synth: Synth, tune: Tune, bar: number, at: number): number {
  const beat = 30 / tune.beatsPerMinute;
  const [chord, melody] = tune.bars[bar % tune.bars.length] ?? [1, ""];
  const each = (pattern: string, play: (time: number, sign: string, length: number) => void) => {
    for (const { step, steps, sign } of notesOf(pattern)) {
      play(at + (step + (step % 2) * (tune.swing ?? 0)) * beat, sign, steps * beat * 1.3);
    }
  };
  // High chords are played an octave down, so that the bass stays the bass.
  const inChord = (sign: string) => pitchOf(tune, chord - (chord > 4 ? 7 : 0) + Number(sign) - 1);
  const toBass = 12 * Math.round((45 - tune.key) / 12);
  each(melody, (time, sign, length) => {
    synth.tone(time, { ...tune.lead, length, pitch: pitchOf(tune, Number(sign)) });
  });
  each(tune.bass, (time, sign, length) => {
    synth.tone(time, { wave: "triangle", level: 0.24, length, pitch: inChord(sign) + toBass });
  });
  each(tune.arpeggio, (time, sign, length) => {
    synth.tone(time, { level: 0.09, length: length * 1.4, pitch: inChord(sign) + toBass + 12 });
  });
  each(tune.drums, (time, sign) => drum(synth, time, sign));
  return beat * 8;
}
