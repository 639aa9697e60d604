import {
  ball,
  both,
  box,
  cord,
  dot,
  eyes,
  hoop,
  line,
  on,
  oval,
  patch,
  pot,
  slab,
  star,
} from "../shapes.ts";

export const clubs = {
  glasses: {
    face: both(line("grape", "M24-3L31-6", 3), cord("grape", oval(12.5, 0, 11.5), 2.6)),
  },
  scarf: {
    neck: [
      hoop("leaf", 0, 29, 9),
      line("white", "M-18-1l-1 5M-7 1v5M4 1v5", 3),
      slab("leaf", "M12-2l10-2l9 15l-12 4Z", { z: 33 }),
      line("white", "M20 9l6-2", 3),
    ],
  },
  paintbrush: {
    hand: [
      pot("deep", "1.6,16 4,-8 3.4,-27"),
      slab("sand", "M-4-34Q-11-44-3-52Q2-56 3-61Q13-46 4-34Z", { deep: 4 }),
      slab("coral", "M-6-47Q-4-52 0-55Q2-57 3-61Q9-53 8-45Q5-41 3-46Q-2-41-6-47Z", { deep: 4.6 }),
      pot("sun", "4.4,-26 4.8,-35"),
      ball("coral", 11, -33, 2.2, 3.2),
    ],
  },
  headphones: {
    head: [
      cord("slate", "M-32 14Q-33-12 0-12T32 14", 5),
      ...both(box("coral", [33, 20, 6.5, 12], 5.5, { deep: 11 }), dot("white", 34, 20, 2, 5)),
      cord("grape", "M22-19V-32L33-34V-22", 1.6),
      ball("grape", 19.5, -19, 3.2, 2.6),
      ball("grape", 30.5, -22, 3.2, 2.6),
    ],
  },
  medal: {
    neck: [
      hoop("deep", -1, 28, 4.5),
      ball("sun", 0, 5, 9.5, 9.5, { z: 28, deep: 3 }),
      patch("orange", star(0, 5.3, 6.5)),
    ],
  },
  backpack: {
    back: [
      box("wood", [0, 0, 38, 22], 9, { deep: 11, z: -34 }),
      ...both(box("sun", [39, 1, 6, 10], 3, { z: -34, deep: 8 })),
      box("leaf", [0, -27, 38, 7], 7, { z: -34 }),
      ...both(line("sand", "M29-32V-22", 3)),
    ],
    neck: both(line("leaf", "M29-24Q22-10 22 2", 4)),
  },
  belt: {
    neck: [
      hoop("berry", 0, 28, 8),
      ...both(dot("sun", 19, 1.5, 2.6)),
      slab("sun", "M-13 4L-7-4H7L13 4L7 12H-7Z", { z: 30 }),
      patch("deep", star(0, 4.3, 5.5)),
    ],
  },
  owl: {
    friend: [
      ...both(ball("sun", 4.5, -1.5, 3.5, 2, { z: 5 })),
      ball("wood", 0, -15, 12.5, 14),
      dot("sand", 0, -8, 6.5, 5.5),
      ...both(ball("white", 5.3, -19, 5.3, 5.3, { ...on, deep: 2.5 })),
      ...eyes(0, -19, 5),
      ball("orange", 0, -14, 2, 3, on),
      pot("slate", "7,-27 7,-31"),
      box("slate", [0, -32, 13, 1.6], 1, { deep: 11 }),
      cord("sun", "M12-32V-25", 1.4, { z: 11 }),
    ],
  },
};
