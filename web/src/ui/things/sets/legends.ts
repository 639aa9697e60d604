import {
  ball,
  both,
  cord,
  dome,
  dot,
  eyes,
  hoop,
  line,
  on,
  oval,
  pot,
  slab,
  star,
} from "../shapes.ts";

export const legends = {
  mask: {
    face: [
      slab(
        "deep",
        `M0-9Q14-17 33-17Q30 14 13 14Q4 14 0 8Q-4 14-13 14Q-30 14-33-17Q-14-17 0-9Z${oval(12, 0, 9.5, 10)}${oval(-12, 0, 9.5, 10)}`,
        { z: 23 },
      ),
      ...both(dot("sun", 26, -11, 2)),
    ],
  },
  wand: {
    hand: [
      cord("grape", "M0 10V-34", 3.2),
      slab("sun", star(0, -43, 14), { deep: 3 }),
      ...eyes(0, -43, 3.2, 1.4),
      ball("pink", 10, -24, 2.4),
      ball("white", 11, -59, 2.2),
      ball("sea", -9, -60, 2.4),
    ],
  },
  helmet: {
    head: [
      slab("coral", "M-3-16Q-6-36 12-34Q26-32 29-18Q14-26 4-16Z", { deep: 4 }),
      dome("sky", 0, 6, 27, 26),
      slab("slate", "M-24-6Q0-13 24-6L20 6Q0 10-20 6Z", { z: 22, deep: 4 }),
      line("ink", "M-12-4V3M-4-5V4M4-5V4M12-4V3", 2.4),
      ...both(ball("sun", 25, 0, 4.2, 4.2, { z: 14 })),
    ],
  },
  unicorn: {
    head: [
      ...both(
        slab("white", "M14 2Q13-12 25-18Q31-6 25 4Z", { deep: 3 }),
        dot("pink", 22, -6, 2.2, 4.5),
      ),
      pot("sun", "8,0 0.6,-34", { z: 8 }),
      line("orange", "M-5-7L4-11M-3-16L2.5-19"),
      ball("sea", -11, 1, 6.5, 6, { z: 14 }),
      ball("lilac", 11, 1, 6.5, 6, { z: 14 }),
      ball("pink", 0, 2, 7.5, 6.5, { z: 18 }),
    ],
  },
  cape: {
    back: [
      slab(
        "berry",
        "M-26-16L-36-32Q0-22 36-32L26-16Q44 4 48 30Q36 26 26 33Q0 26-26 33Q-36 26-48 30Q-44 4-26-16Z",
        { deep: 4 },
      ),
      ...both(line("sun", "M29-5Q40 8 43 24", 2)),
    ],
    neck: [hoop("berry", 0, 28, 4.5), slab("sun", star(0, 4, 7), { z: 28 })],
  },
  wings: {
    back: both(
      ball("white", 15, -4, 17, 7, { turn: -15, deep: 4 }),
      ball("sky", 34, 3, 13, 5.5, { turn: 5, deep: 3 }),
      ball("white", 36, -8, 16, 6, { turn: -25, deep: 3.5 }),
      ball("white", 35, -20, 21, 7, { turn: -52, deep: 4 }),
    ),
  },
  dragon: {
    friend: [
      ...both(slab("orange", "M5-12Q9-25 19-24L17-16L14-17L12-11Z", { z: -5, deep: 1 })),
      cord("grass", "M-4-4Q-14 0-16-8", 3.5, { z: -3 }),
      ball("grass", 0, -9, 8.5, 9),
      dot("sand", 0, -7, 4.5, 5.5),
      ...both(pot("sun", "2.8,0 0,-9", { x: 5, y: -29, turn: 20 })),
      ball("grass", 0, -24, 10.5, 8.5),
      ball("grass", 0, -19.5, 6.5, 4, on),
      ...both(dot("leaf", 2.4, -20, 1)),
      ...eyes(0, -27, 5, 2),
    ],
  },
  ghost: {
    friend: [
      ...both(ball("white", 12, -19, 5, 2.8, { turn: -35 })),
      slab("white", "M-11-22Q-11-36 0-36T11-22L12-4Q8-1 6-6Q3-1 0-4Q-3-1-6-6Q-8-1-12-4Z", {
        deep: 6,
      }),
      ...eyes(0, -24, 4.5),
      dot("berry", 0, -17.5, 2.2, 2.6),
      ...both(dot("pink", 7.5, -19, 1.8, 1.2)),
    ],
  },
};
