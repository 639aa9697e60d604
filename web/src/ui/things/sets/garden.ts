import {
  ball,
  both,
  cord,
  dome,
  dot,
  eyes,
  line,
  pot,
  ring,
  slab,
  smile,
  star,
} from "../shapes.ts";

export const garden = {
  sprout: {
    head: [
      cord("leaf", "M0 0Q-3-10 0-16", 3),
      slab("grass", "M0-15Q2-34 25-30Q22-11 0-15Z"),
      slab("grass", "M-1-12Q-4-27-21-24Q-19-8-1-12Z"),
      line("leaf", "M5-18L17-26M-5-15L-14-20"),
      dome("wood", 0, 1, 11, 6),
    ],
  },
  toadstool: {
    head: [
      pot("cream", "17,5 20,-2"),
      dome("berry", 0, -1, 33, 27),
      ...both(dot("white", 21, -8, 4)),
      dot("white", -9, -18, 5),
      dot("white", 11, -19, 3.4),
      dot("white", 3, -8, 4),
    ],
  },
  sunflower: {
    hand: [
      cord("leaf", "M0 14V-34", 2.8),
      ball("grass", 7, -17, 7, 3.5, { turn: -35, deep: 2 }),
      slab("orange", star(0, 0, 16, 0.62), { y: -44, z: -2, turn: 36 }),
      slab("sun", star(0, -44, 16, 0.62)),
      ball("wood", 0, -44, 7.5, 7.5, { deep: 5 }),
      ...eyes(0, -45.5, 3.4, 1.4),
      smile(0, -41.5),
    ],
  },
  butterfly: {
    back: both(
      ball("lilac", 14, -2, 17, 9, { deep: 3 }),
      ball("pink", 35, 14, 12, 15, { turn: -30, deep: 3 }),
      ball("lilac", 32, -20, 15, 23, { turn: 28, deep: 3 }),
      dot("sun", 37, -29, 5.5),
      dot("white", 39, -16, 2.8),
      dot("white", 40, 19, 3.6),
    ),
  },
  snail: {
    friend: [
      cord("sand", "M-15-3H6Q10-3 10-14", 6),
      cord("sand", "M8-16L6-25M12-16L15-25", 1.8),
      ball("pink", -5, -15, 11, 11, { deep: 7 }),
      line("berry", "M-5-15a2 2 0 0 1 3 2a4.5 4.5 0 0 1-8-1a6.5 6.5 0 0 1 11-6"),
      ball("sand", 10, -15, 6, 6, { z: 3 }),
      ...[6, 15].map((x) => ball("white", x, -26, 3.6)),
      ...eyes(10.5, -26, 4.3, 1.5),
      smile(10, -15),
    ],
  },
  ears: {
    head: both(
      ball("white", 12, -16, 7.5, 19, { turn: 12, deep: 5 }),
      ball("pink", 12, -16, 3.5, 13, { turn: 12, z: 4, deep: 2, painted: true }),
    ),
  },
  garland: {
    neck: ring(14, (index, x, y, z) => [
      ball((["pink", "white", "lilac"] as const)[index % 3] ?? "pink", x, y + 1, 6.5, 6.5, { z }),
      ball("sun", x, y + 1, 2.4, 2.4, { z: z + 5.5, painted: true }),
    ]),
  },
  frog: {
    head: [
      pot("leaf", "27,4 27,1"),
      ...both(ball("grass", 17, -4, 7, 6)),
      ball("grass", 0, -11, 18, 13),
      ...both(ball("grass", 9, 1, 5, 2.6, { z: 12 }), ball("white", 9, -24, 6.5, 6.5, { z: 5 })),
      ...eyes(0, -24, 8.6, 2.8),
      line("ink", "M-9-13Q0-5 9-13"),
      ...both(dot("pink", 13, -10, 2.4, 1.8)),
    ],
  },
};
