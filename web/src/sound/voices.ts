import type { Synth, Tone } from "./synth.ts";

// What effects are made of.

export type Play = (synth: Synth, at: number) => void;

/** Notes one after another. The last rings on. */
export function run(pitches: number[], gap: number, tone: Partial<Tone> = {}): Play {
  return (synth, at) => {
    pitches.forEach((pitch, order) => {
      const length = order === pitches.length - 1 ? 0.45 : gap * 1.8;
      synth.tone(at + order * gap, { wave: "triangle", level: 0.3, length, ...tone, pitch });
    });
  };
}

export const tone =
  (note: Tone): Play =>
  (synth, at) =>
    synth.tone(at, note);

export const whoosh =
  (hertz: number, slide: number, length: number, level = 0.5): Play =>
  (synth, at) =>
    synth.hiss(at, { hertz, slide, length, level, swell: length * 0.4 });

export const together =
  (...plays: Play[]): Play =>
  (synth, at) => {
    for (const play of plays) play(synth, at);
  };

export const after =
  (seconds: number, play: Play): Play =>
  (synth, at) =>
    play(synth, at + seconds);

export const brass: Partial<Tone> = { wave: "sawtooth", bright: 4, level: 0.16 };
export const thud = tone({ pitch: 50, slide: 30, length: 0.2, level: 0.6 });

/** Metal rings at pitches that make no chord. */
export const clang = (base: number): Play =>
  together(
    ...[0, 6.4, 13.2, 19.7].map((above) => tone({ pitch: base + above, length: 0.6, level: 0.13 })),
  );
