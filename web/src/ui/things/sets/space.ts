import {
  ball,
  both,
  box,
  cord,
  dome,
  dot,
  eyes,
  line,
  on,
  oval,
  pot,
  slab,
  smile,
  star,
} from "../shapes.ts";

export const space = {
  antennae: {
    head: [
      ...both(
        cord("leaf", "M8 0Q8-15 18-22", 2.6),
        ball("grass", 20, -25, 7),
        dot("white", 18, -27, 1.8),
      ),
      cord("lilac", "M-22 3Q0-8 22 3", 4.5),
    ],
  },
  visor: {
    face: [
      ...both(ball("coral", 29, -1, 5, 8, { z: 14, deep: 8 })),
      box("sky", [0, -1, 27, 11], 9, { deep: 5, z: 25 }),
      box("ink", [0, -1, 22, 6.5], 6, { ...on, deep: 1.5, painted: true }),
      ...both(line("grass", "M7 1.5Q12-6 17 1.5", 2.8)),
    ],
  },
  planet: {
    head: [
      ball("orange", 0, -16, 15),
      line("sand", "M-11-21Q-2-21 8-26", 2.6),
      cord("lilac", "M-15-18Q-36-6-24-5T10-12T26-26Q21-27 13-25", 3.4, { z: 13 }),
      slab("sun", star(-25, -27, 6)),
      ball("sky", 25, -7, 3.5),
    ],
  },
  jetpack: {
    back: [
      box("slate", [0, -6, 32, 12], 4, { deep: 5 }),
      ...both(
        ball("orange", 38, 19, 6, 13),
        dot("sun", 38, 17, 3, 7),
        pot("slate", "7.5,11 5,4", { x: 38 }),
        pot("white", "9,5 9,-22", { x: 38 }),
        pot("coral", "9,-22 6,-30 0,-37", { x: 38 }),
        dot("sea", 39, -13, 3.6),
      ),
    ],
  },
  robot: {
    friend: [
      cord("slate", "M0-28V-34M-13-6L-8-11H8L14-16", 2.2),
      ball("coral", 0, -36, 3),
      ...both(ball("slate", 5, -2.5, 4, 3)),
      box("sea", [0, -9, 8, 6], 2.5),
      box("sky", [0, -22, 12, 8], 3.5, { deep: 8 }),
      dot("sun", 0, -8, 2.4),
      ...eyes(0, -23.5, 5.5),
      line("ink", "M-3-18H3", 1.4),
    ],
  },
  halo: {
    head: [
      cord("sun", oval(0, -17, 21, 7), 4.5),
      slab("white", star(26, -28, 6, 0.45)),
      slab("white", star(-28, -8, 4.5, 0.45)),
    ],
  },
  saucer: {
    head: [
      pot("sun", "19,2 8,-13"),
      dome("sea", 0, -20, 13, 13),
      dot("white", -5, -27, 2.4),
      pot("lilac", "14,-9 30,-14 30,-17 14,-22"),
      ...[-20, -7, 7, 20].map((x) => dot("sun", x, -15.5, 2.2)),
    ],
  },
  alien: {
    friend: [
      ...both(cord("grass", "M4-26L9-34M4-10L12-13M3-6L5-2", 2.6), ball("pink", 10, -35, 3)),
      ball("grape", 0, -9, 7),
      ball("grass", 0, -21, 12.5, 10),
      ball("white", 0, -23, 5.5, 5.5, { ...on, deep: 2.5 }),
      dot("ink", 0, -23, 2.8),
      dot("white", 1, -24, 1),
      smile(0, -15.5, 3),
    ],
  },
};
