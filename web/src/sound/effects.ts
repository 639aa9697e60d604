import { after, brass, clang, type Play, run, thud, together, tone, whoosh } from "./voices.ts";

/** Each bounce comes sooner and softer than the last. */
const rattle: Play = (synth, at) => {
  [0.3, 0.5, 0.64, 0.74, 0.81, 0.86].forEach((delay, bounce) => {
    synth.hiss(at + delay, { hertz: 1900 + bounce * 200, length: 0.04, level: 0.9 - bounce * 0.1 });
    synth.tone(at + delay, { pitch: 67 + bounce, slide: 55, length: 0.05, level: 0.25 });
  });
};

export const effects = {
  join: tone({ pitch: 67, slide: 84, length: 0.13, level: 0.3 }),
  tick: tone({ pitch: 84, length: 0.06, level: 0.22, wave: "triangle" }),
  round: run([67, 72, 76, 79], 0.09),
  turn: run([72, 79], 0.1),
  question: run([76, 74, 81], 0.11, { wave: "sine" }),
  buzz: together(
    tone({ pitch: 64, length: 0.35, level: 0.14, wave: "square" }),
    run([76, 88], 0.07),
  ),
  right: run([72, 76, 79, 84], 0.06),
  dice: rattle,
  hop: tone({ pitch: 62, slide: 74, length: 0.11, level: 0.26, wave: "triangle" }),
  gain: run([83, 88, 91, 95], 0.06, { wave: "square", bright: 3, level: 0.1 }),
  lose: run([67, 63, 60, 55], 0.09),
  buff: run([72, 76, 79, 83, 86], 0.05, { wave: "sine" }),
  heal: run([69, 73, 76, 81], 0.12, { wave: "sine", swell: 0.04, length: 0.5, level: 0.24 }),
  fall: tone({ pitch: 96, slide: 72, length: 0.28, level: 0.14, swell: 0.1 }),
  anvil: together(thud, clang(69)),
  portal: together(
    tone({ pitch: 55, slide: 91, length: 0.7, level: 0.24, swell: 0.3 }),
    after(0.7, tone({ pitch: 91, slide: 60, length: 0.6, level: 0.24 })),
    whoosh(500, 4000, 1.2, 0.3),
  ),
  fight: together(thud, run([57, 57, 64], 0.13, brass), after(0.3, clang(84))),
  hit: together(thud, whoosh(1800, 300, 0.14, 0.8)),
  block: together(thud, clang(79)),
  dodge: whoosh(600, 3500, 0.35),
  dizzy: run([84, 81, 83, 79, 81, 77, 79, 76], 0.09, { wave: "sine", level: 0.2 }),
  cannon: together(
    ...[0, 0.2, 0.4].map((delay) => after(delay, together(thud, whoosh(700, 120, 0.25)))),
  ),
  roar: together(
    tone({ pitch: 43, slide: 34, length: 0.9, level: 0.35, wave: "sawtooth", swell: 0.15 }),
    whoosh(500, 150, 0.9),
  ),
  multiplier: run([60, 64, 67, 72, 76, 79, 84, 88], 0.06),
  trophy: together(
    run([67, 67, 67, 72, 76, 72, 79], 0.14, brass),
    after(0.84, together(run([72], 0, brass), run([76], 0, brass), whoosh(5000, 9000, 0.8, 0.15))),
  ),
} satisfies Record<string, Play>;

export type Effect = keyof typeof effects;
