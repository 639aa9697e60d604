import { eyes, type Figure, smile } from "./avatar.ts";
import { ball, blend, block, pair, part, post, puck } from "./kit.ts";

const skin = blend("grape", "lilac", 0.3);

export function kraken(): Figure {
  const tentacle = Array.from({ length: 9 }, (_, joint) => {
    const curl = Math.max(0, joint - 2) * 0.46;
    const reach = 0.55 + Math.min(joint, 2) * 0.22 + Math.sin(curl) * 0.42;
    return part(ball(0.3 - joint * 0.021, 7), joint > 6 ? "pink" : skin, {
      at: [0, 0.2 + (1 - Math.cos(curl)) * 0.42, reach],
    });
  });
  return {
    base: [part(puck(1.15, 0.08, 20), "white"), part(puck(1.02, 0.14, 20), "sea")],
    body: [
      part(ball(1, 18), skin, { at: [0, 1.45, -0.08], size: [1.02, 1.12, 0.95] }),
      part(ball(0.8, 14), skin, { at: [0, 0.65, 0.05], size: [1, 0.8, 1] }),
      part(smile(0.3), "ink", { at: [0, 0.95, 0.84], size: [1.2, 0.7, 1] }),
      part(ball(0.2, 8), "pink", { at: [0.42, 2.3, 0.22], size: [1, 0.6, 1] }),
      part(ball(0.14, 8), "pink", { at: [-0.2, 2.48, 0.1], size: [1, 0.6, 1] }),
      part(ball(0.13, 8), "pink", { at: [-0.62, 2.2, 0.14] }),
      ...pair((side) => [
        part(block(0.6, 0.15, 0.18), "ink", {
          at: [side * 0.4, 1.93, 0.78],
          turn: [0, side * 0.3, side * 0.35],
        }),
        part(post(0.01, 0.09, 0.2), "white", { at: [side * 0.18, 0.58, 0.9] }),
      ]),
    ],
    eyes: eyes(0.4, 0.34, 0.8, skin),
    eyeLevel: 1.48,
    height: 2.9,
    tentacle,
  };
}
