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
  patch,
  pot,
  slab,
  star,
} from "../shapes.ts";

export const pirates = {
  "eye-patch": {
    face: [
      line("ink", "M-22-19L11-5L31 3", 2.6),
      slab("slate", "M0-9Q12-14 24-7Q25 12 12 12T0-9Z", { deep: 2.5 }),
      patch("sun", star(12, 0, 6.5)),
    ],
  },
  bandana: {
    head: [
      ball("berry", 35, -5, 9, 4.5, { turn: -45 }),
      ball("berry", 37, 9, 9, 4.5, { turn: 30 }),
      dome("berry", 0, 8, 29, 22, { deep: 26 }),
      ball("berry", 29, 3, 4.5),
      ...both(dot("white", 16, 1, 2.6), dot("white", 8, -6, 2.6)),
      dot("white", 0, 2, 2.6),
    ],
  },
  spyglass: {
    hand: [
      pot("sun", "3.5,10 3.5,-12", { turn: 8 }),
      pot("wood", "5.5,-10 5.5,-26", { turn: 8 }),
      pot("berry", "7.5,-25 8,-41", { turn: 8 }),
      pot("sun", "9,-40 9,-45", { turn: 8 }),
      dome("sky", 6.3, -44.6, 7.5, 4, { turn: 8 }),
    ],
  },
  anchor: {
    hand: [
      cord("slate", oval(0, -34, 5), 3.2),
      cord("wood", "M-9-21H9", 4),
      cord("slate", "M0-28V20M-12 10Q-10 22 0 22T12 10", 4.5),
      ...both(slab("slate", "M6 12L14 3L17 14Z")),
    ],
  },
  ship: {
    head: [
      cord("wood", "M0-4V-33", 2.4),
      slab("berry", "M1-36L14-33L1-29Z", { deep: 1 }),
      slab("white", "M3-28Q21-23 22-11H3Z"),
      slab("cream", "M-3-28Q-12-21-19-11H-3Z"),
      slab("wood", "M-31-11L-20-7H20L31-11Q28 5 17 6H-17Q-28 5-31-11Z", { deep: 13 }),
      ...[-12, 0, 12].map((x) => dot("sun", x, -0.5, 2.8)),
    ],
  },
  explorer: {
    head: [
      ball("wood", 0, -24, 3.5),
      dome("sand", 0, -2, 21, 22),
      pot("leaf", "21.8,-1 21,-8"),
      pot("sand", "35,6 33,3 22,-2"),
    ],
  },
  parrot: {
    friend: [
      ball("deep", -11, -7, 9, 3.5, { turn: -35, z: -4 }),
      ...both(ball("sun", 4, -1.5, 3.5, 2, { z: 3 })),
      ball("sun", -2, -36, 2.8, 5.5, { turn: -25 }),
      ball("coral", 0, -13, 9.5, 11),
      ...both(ball("sea", 9, -13, 3.6, 8, { turn: -12, deep: 6 })),
      ball("coral", 0, -26, 9.5, 8.5),
      ...both(dot("white", 4.5, -28, 3.8)),
      ...eyes(0, -28, 4.3, 1.8),
      ball("sun", 0, -22, 3, 4.5, on),
    ],
  },
  "treasure-chest": {
    friend: [
      box("wood", [0, -7, 14, 7], 2, { deep: 10 }),
      ...[-8, 8, 0].map((x) => ball("sun", x, -15, 4.5, 4.5, { z: 5 })),
      box("wood", [0, -25, 14, 6.5], 5, { deep: 8, z: -3, turn: -8 }),
      line("sun", "M-11-11V-3M11-11V-3", 2.4),
      box("sun", [0, -8, 3.2, 3.6], 1.5, { ...on, deep: 1.5 }),
      dot("white", -5.5, -24.5, 4),
      dot("white", 5.5, -26, 4),
      ...eyes(0, -25.2, 5, 1.9),
    ],
  },
};
