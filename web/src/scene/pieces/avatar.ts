import type { Look, PieceId } from "../../api/protocol.ts";
import { bodyColour, crewStyle, type Hat, hatOf } from "../../ui/crews.ts";
import type { Place } from "../../ui/things/shapes.ts";
import { things } from "../../ui/things/things.ts";
import {
  around,
  ball,
  blend,
  block,
  dome,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
} from "../kit.ts";
import { modelOf } from "./extras.ts";
import { brows, type Expression, eyes, mouth } from "./face.ts";

/** The parts of a character, which faces the camera. */
export interface Figure {
  base: Part[];
  body: Part[];
  /** All that changes with its expression. */
  face(expression: Expression): Part[];
  height: number;
  /** One limb, repeated round the body and waved. */
  tentacle?: Part[];
}

const hatParts: Record<Hat, () => Part[]> = {
  pirate: () => [
    part(dome(0.62), "ink", { size: [1.05, 0.8, 0.5] }),
    ...pair((side) => [part(ball(0.17), "ink", { at: [side * 0.6, 0.14, 0] })]),
    part(block(1.2, 0.08, 0.66, 0.04), "sun"),
    part(ball(0.12), "white", { at: [0, 0.26, 0.24] }),
  ],
  crown: () => [
    part(post(0.34, 0.4, 0.24, 12), "sun"),
    part(dome(0.3), "berry", { at: [0, 0.16, 0] }),
    ...around(5, () => [
      part(post(0.14, 0.02, 0.26, 5), "sun", { at: [0, 0.2, 0.31] }),
      part(ball(0.06, 6), "white", { at: [0, 0.48, 0.31] }),
    ]),
  ],
  party: () => [
    part(post(0.34, 0.23, 0.24, 12), "berry"),
    part(post(0.23, 0.13, 0.22, 12), "white", { at: [0, 0.24, 0] }),
    part(post(0.13, 0.02, 0.24, 12), "berry", { at: [0, 0.46, 0] }),
    part(ball(0.11), "sun", { at: [0, 0.72, 0] }),
  ],
  top: () => [
    part(puck(0.52, 0.08), "slate"),
    part(puck(0.33, 0.6), "slate"),
    part(post(0.345, 0.345, 0.14, 16), "berry", { at: [0, 0.08, 0] }),
  ],
  cap: () => [
    part(dome(0.47), "deep", { at: [0, -0.04, 0], size: [1, 0.75, 1] }),
    part(puck(0.34, 0.07), "white", { at: [0, 0.02, 0.36], turn: [-0.25, 0, 0] }),
    part(ball(0.07, 6), "white", { at: [0, 0.32, 0] }),
  ],
  wizard: () => [
    part(puck(0.58, 0.07), "grape"),
    part(post(0.36, 0.17, 0.45, 12), "grape"),
    part(post(0.18, 0.02, 0.42, 12), "grape", { at: [0, 0.41, 0], turn: [0, 0, -0.45] }),
    part(ball(0.09, 6), "sun", { at: [0, 0.25, 0.23] }),
  ],
  viking: () => [
    part(dome(0.45), blend("slate", "sky", 0.35), { size: [1, 0.8, 1] }),
    part(puck(0.49, 0.12), "wood", { at: [0, -0.04, 0] }),
    ...pair((side) => [
      part(post(0.13, 0.1, 0.3), "cream", { at: [side * 0.34, 0.14, 0], turn: [0, 0, -side] }),
      part(post(0.11, 0.01, 0.34), "cream", { at: [side * 0.57, 0.26, 0] }),
    ]),
  ],
  flower: () => {
    const petals = around(6, () => [
      part(ball(0.16, 8), "pink", { at: [0, 0, 0.25], size: [1, 0.5, 1.2] }),
    ]);
    const head = [...petals, part(ball(0.16), "sun", { size: [1, 0.7, 1] })];
    return [
      part(post(0.04, 0.04, 0.3), "leaf"),
      ...place(head, { at: [0, 0.34, 0], turn: [0.8, 0, 0] }),
    ];
  },
};

export const limbColour = (look: Look) => blend(bodyColour(look), "ink", 0.25);

/** A character without its hands and feet, which a walker moves by themselves. */
export function trunk(look: Look): Pick<Figure, "body" | "face" | "height"> {
  const colour = bodyColour(look);
  const thing = look.extra ? things[look.extra] : {};
  const hat = thing.head ? [] : hatParts[hatOf(look)]();
  const torso = part(block(1.05, 1, 0.88, 0.34, 3), colour, { at: [0, 0.62, 0] });
  return {
    body: [
      torso,
      ...pair((side) => [
        part(ball(0.09, 6), blend(colour, "coral", 0.75), {
          at: [side * 0.34, 0.47, 0.39],
          size: [1.2, 0.8, 0.5],
        }),
      ]),
      ...place(hat, { at: [0, 1.08, -0.03], turn: [-0.18, 0, 0.08], size: 1.1 }),
      ...Object.entries(thing).flatMap(([where, shapes]) => modelOf(shapes, where as Place, torso)),
    ],
    face: (expression) => [
      ...place(eyes(expression, 0.23, 0.21, colour), { at: [0, 0.76, 0.42] }),
      ...place(mouth(expression), { at: [0, 0.46, 0.44], size: 0.11 }),
      ...(expression === "fierce" ? place(brows(0.23, 0.36, 0.4), { at: [0, 0.98, 0.5] }) : []),
    ],
    height: 1.95,
  };
}

export function avatar(crew: PieceId, look: Look): Figure {
  const limbs = limbColour(look);
  const { body, face, height } = trunk(look);
  const feet = pair((side) => [
    part(ball(0.19, 8), limbs, { at: [side * 0.25, 0.09, 0.12], size: [1, 0.7, 1.3] }),
  ]);
  const hands = (expression: Expression) =>
    pair((side) => [
      part(ball(0.15, 8), limbs, {
        at: expression === "cheer" ? [side * 0.7, 0.98, 0.1] : [side * 0.58, 0.36, 0.14],
        turn: [0, 0, expression === "cheer" ? -side * 0.6 : 0],
        size: [0.9, 1.4, 1],
      }),
    ]);
  return {
    base: [part(puck(0.68, 0.08, 20), "ink"), part(puck(0.63, 0.2, 20), crewStyle(crew).colour)],
    body: [...body, ...feet],
    face: (expression) => [...face(expression), ...hands(expression)],
    height,
  };
}
