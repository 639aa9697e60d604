import type { Tune } from "../../sound/tunes.ts";
import { after, type Play, run, thud, together, tone, whoosh } from "../../sound/voices.ts";
import type { Element } from "../wire.ts";
import type { Happening } from "./bout.ts";

const casts: Record<Element, Play> = {
  fire: whoosh(300, 1400, 0.35, 0.6),
  frost: together(whoosh(5000, 8000, 0.3, 0.25), run([96, 100], 0.05, { level: 0.08 })),
  arcane: tone({ pitch: 64, slide: 83, length: 0.3, level: 0.2, wave: "triangle", swell: 0.08 }),
};
const fizzle = tone({ pitch: 55, slide: 43, length: 0.2, level: 0.2, wave: "triangle" });
const pentatonic = [0, 2, 4, 7, 9];

/** Each cube is one note higher than the last, and a long chain ends with a boom. */
function burst(cubes: number, own: boolean): Play {
  const pitches = Array.from(
    { length: cubes },
    (_, step) => (own ? 67 : 55) + 12 * Math.floor(step / 5) + (pentatonic[step % 5] ?? 0),
  );
  const notes = run(pitches, 0.045, { level: own ? 0.28 : 0.12 });
  if (cubes < 6) return notes;
  return together(notes, thud, after(0.1, whoosh(900, 90, 0.25 + cubes * 0.04, 0.8)));
}

export function soundOf(happening: Happening): Play {
  if ("cast" in happening) return casts[happening.cast.element];
  const { places, bolt } = happening.impact;
  return places.length > 0 ? burst(places.length, bolt.mage === happening.live.news.side) : fizzle;
}

export const sorcery: Tune = {
  beatsPerMinute: 138,
  key: 62,
  minor: true,
  lead: { wave: "square", bright: 3, level: 0.07 },
  bars: [
    [1, "5 . 8 . 7 8 10 ."],
    [1, "8 - 5 . 3 4 5 ."],
    [6, "6 . 10 . 8 10 13 ."],
    [7, "11 - 9 . 7 - . ."],
    [1, "12 . 10 8 . 10 12 ."],
    [4, "11 . 8 6 . 8 11 ."],
    [6, "10 8 6 8 10 - 13 ."],
    [5, "12 - - 9 7 - 5 ."],
  ],
  bass: "1 . 1 8 . 1 5 .",
  arpeggio: "1 3 5 8 5 3 5 3",
  drums: "k h s h k k s h",
};
