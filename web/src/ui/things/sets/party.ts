import {
  ball,
  both,
  cord,
  dome,
  dot,
  hoop,
  line,
  on,
  patch,
  pot,
  ring,
  slab,
  star,
} from "../shapes.ts";

export const party = {
  "bow-tie": {
    neck: [
      ...both(slab("berry", "M0 3L17-5Q21 3 17 11Z", { deep: 3 })),
      ...both(dot("white", 10, 2, 1.5), dot("white", 14.5, 6, 1.5), dot("white", 15, -0.5, 1.2)),
      ball("berry", 0, 3, 4.5, 4.5, on),
    ],
  },
  moustache: {
    face: both(slab("wood", "M0 10Q6 6 12 11Q19 16 24 8Q26 21 12 20Q4 19 0 15Z", { deep: 2 })),
  },
  balloon: {
    hand: [
      cord("white", "M-2 4Q4-8 0-16T0-34", 1.4),
      pot("coral", "3.5,-30 1,-36"),
      ball("coral", 0, -50, 12.5, 15),
      dot("white", -5, -56, 2.2, 3.6),
    ],
  },
  "star-shades": {
    face: [
      line("pink", "M-31-5L0-2L31-5", 3),
      ...both(slab("pink", star(14, 1, 17, 0.62)), patch("grape", star(14, 1, 11, 0.62))),
      ...both(line("white", "M11 1l4-4")),
    ],
  },
  jester: {
    head: [
      ...[false, true].map((mirrored) =>
        slab(mirrored ? "grape" : "grass", "M0 0Q8-28 26-22Q35-18 35-8Q22-16 21 0Z", {
          mirrored,
          deep: 8,
        }),
      ),
      pot("berry", "15,0 12,-12 2,-27"),
      pot("sun", "23,5 23,-1"),
      ...both(ball("sun", 35, -5, 4.5)),
      ball("sun", 0, -29, 4.5),
    ],
  },
  tutu: {
    neck: [
      ...ring(16, (index, x, y, z) => [
        ball(index % 2 ? "pink" : "white", x * 1.15, y + 4, 6.5, 9, {
          z: z * 1.15,
          deep: 7,
          turn: -x * 2,
        }),
      ]),
      hoop("berry", -2, 30, 3.5),
    ],
  },
  propeller: {
    head: [
      cord("sun", "M0-14V-26", 3),
      dome("deep", 0, 5, 25, 22),
      dome("sun", 0, 5, 10, 22.5, { deep: 26 }),
      ...both(ball("grass", 13, -28, 13, 4, { turn: -8, deep: 6 })),
      ball("coral", 0, -27, 3.5),
    ],
  },
  cake: {
    head: [
      pot("white", "24,5 27,2"),
      pot("pink", "21,2 21,-12"),
      pot("cream", "22,-8 22,-12 19,-15"),
      ...[-13, 0, 13].flatMap((x) => [
        dot("berry", x, -3, 2.2),
        pot("sea", "2.2,-14 2.2,-24", { x }),
        ball("sun", x, -29, 3, 4.5),
      ]),
    ],
  },
};
