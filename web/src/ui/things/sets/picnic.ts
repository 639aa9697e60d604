import { ball, both, cord, dome, dot, eyes, hoop, line, pot, slab, smile } from "../shapes.ts";

export const picnic = {
  lollipop: {
    hand: [
      cord("white", "M0 10V-30", 2.8),
      ball("pink", 0, -40, 13.5, 13.5, { deep: 5 }),
      line("white", "M0-40a2.5 2.5 0 0 1 4 2a5.5 5.5 0 0 1-10-1a8.5 8.5 0 0 1 16-4", 2.6),
      ...both(slab("sea", "M0-23L8-27V-19Z")),
    ],
  },
  egg: {
    head: [
      ball("white", -18, 4, 7, 8, { z: 19, deep: 5 }),
      ball("white", 17, 2, 9, 6, { z: 19, deep: 5 }),
      ball("white", 0, -2, 29, 8, { deep: 27 }),
      dome("sun", 2, -4, 13, 14, { z: 4 }),
      ...eyes(2, -11, 4.5, 1.6),
      smile(2, -8.5, 2),
    ],
  },
  "ice-cream": {
    hand: [
      pot("sand", "1,8 10,-22"),
      line("wood", "M-6-17L4-9M6-17L-4-9", 1.3),
      ball("grass", 0, -27, 11, 9),
      ball("pink", 0, -39, 10, 8.5),
      ball("cream", 0, -49, 8, 7),
      ball("berry", 1, -58, 3.6),
    ],
  },
  doughnut: {
    neck: [
      hoop("wood", 5, 33, 14),
      hoop("pink", 1, 34, 11),
      line("white", "M-25 0l3 2M2 5l3-2M27-1l3-1", 2),
      line("deep", "M-15 4l3-1M19 1l2 2", 2),
      line("sun", "M-6 3l2 2M11 3l3 1M-31-3l1 2", 2),
    ],
  },
  burger: {
    head: [
      pot("orange", "20,5 24,2 24,-1"),
      pot("wood", "24,-1 26,-4 24,-7"),
      pot("coral", "24,-7 24,-11"),
      pot("grass", "27,-11 24,-14"),
      slab("sun", "M-2-7H18L8 1Z", { z: 25, deep: 1 }),
      dome("orange", 0, -14, 24, 17),
      ...[
        [-12, -20],
        [-3, -25],
        [2, -19],
        [11, -22],
      ].map(([x = 0, y = 0]) => dot("cream", x, y, 2, 1.2)),
    ],
  },
  chef: {
    head: [
      ...both(ball("white", 15, -18, 11)),
      ball("white", 0, -22, 13),
      pot("white", "18,4 17,-11"),
      line("sky", "M-8-8V0M0-8V0M8-8V0", 2),
    ],
  },
  pineapple: {
    head: [
      ...both(ball("leaf", 8, -24, 3.5, 9, { turn: 50 })),
      ...both(ball("grass", 4, -27, 3.5, 8, { turn: 18 })),
      ball("sun", 0, -8, 15, 14),
      line("orange", "M-10-13L5 2M-3-18L11-4M10-13L-5 2M3-18L-11-4"),
    ],
  },
  cupcake: {
    friend: [
      pot("sea", "9,0 13,-15"),
      ball("pink", 0, -18, 14, 5.5, { deep: 14 }),
      ball("pink", 0, -24, 10, 5, { deep: 10 }),
      ball("berry", 0, -31, 4),
      line("white", "M-8-17l2 1M6-18l2-1M-1-24l2 1"),
      ...eyes(0, -8, 5, 1.9),
      smile(0, -5, 2),
    ],
  },
};
