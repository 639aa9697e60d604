import { ball, both, cord, dot, eyes, hoop, line, pot, slab, smile, star } from "../shapes.ts";

export const sea = {
  starfish: {
    head: [
      slab("orange", star(0, -13, 23, 0.55), { deep: 4 }),
      ...both(dot("sand", 15, -18, 1.5), dot("sand", 9, -1, 1.5)),
      dot("sand", 0, -28, 1.5),
      ...eyes(0, -15, 5),
      smile(0, -10, 3),
    ],
  },
  snorkel: {
    face: [
      cord("sun", "M3 18Q34 26 34 4V-26", 5, { z: 24 }),
      pot("coral", "4,-25 4.5,-33", { x: 34, z: 24 }),
      cord("sea", "M-15-12H15Q25-12 25 0T13 12Q5 12 0 6Q-5 12-13 12Q-25 12-25 0T-15-12Z", 3.5),
      ball("coral", 0, 18, 5, 3.6, { z: 25 }),
    ],
  },
  fin: {
    head: [
      slab("slate", "M-17 2Q-12-28 18-32Q8-16 19 2Z", { deep: 4 }),
      line("sky", "M-8-8Q-4-20 6-25", 2),
      ...[-19, 19, -10, 10, 0].map((x, at) =>
        ball(at % 4 < 2 ? "sea" : "white", x, 2, 7, 5.5, { z: 9 - Math.abs(x) / 3, deep: 9 }),
      ),
    ],
  },
  trident: {
    hand: [
      cord("sun", "M0 22V-50M-10-48Q-11-33 0-33T10-48", 3.4),
      ...both(slab("sun", "M6-46L10-56L14-46Z")),
      slab("sun", "M-4.5-50L0-62L4.5-50Z"),
      ball("sea", 0, -32, 4.2),
    ],
  },
  crab: {
    friend: [
      ...both(
        cord("coral", "M8-6L14-1M5-5L8-1M9-11Q15-13 14-20M4-15V-21", 2.4),
        slab("coral", "M14-17Q5-22 10-31L13.5-24L17-31Q22-22 14-17Z", { deep: 3 }),
      ),
      ball("coral", 0, -10, 12, 8),
      ...both(ball("white", 4, -22, 4)),
      ...eyes(0, -22, 3.8, 1.7),
      smile(0, -11, 4),
    ],
  },
  "rubber-ring": {
    neck: [
      hoop("sun", 1, 33, 12),
      ...both(line("white", "M13 2l1 7", 5)),
      ball("sun", 35, -9, 5, 9, { z: 14 }),
      ball("orange", 44, -17, 5, 2.6, { z: 17 }),
      ball("sun", 35, -19, 8, 8, { z: 14 }),
      dot("ink", 37, -21, 1.7),
    ],
  },
  octopus: {
    head: [
      ...both(
        cord("lilac", "M8-4Q22 4 29-3T28-14", 6),
        cord("lilac", "M5-3Q8 10 18 7", 6, { z: 20 }),
      ),
      ball("lilac", 0, -16, 18, 17),
      dot("pink", 6, -28, 2.6),
      dot("pink", 12, -23, 1.8),
      ...eyes(0, -14, 7, 3),
      smile(0, -8, 3),
    ],
  },
  whale: {
    friend: [
      cord("sky", "M2-22V-29Q0-36-5-32M2-29Q4-36 9-32", 2.4),
      slab("deep", "M-6-6Q-17-8-15-19L-20-26L-13-24L-8-27L-10-19Z", { deep: 2.5 }),
      ball("deep", 2, -11, 14, 11),
      dot("sky", 3, -5, 8, 3.6),
      ...[-3, 9].map((x) => dot("white", x, -14, 3.4)),
      ...eyes(3, -14, 5.6, 1.8),
      smile(3, -6.5, 3.5),
    ],
  },
};
