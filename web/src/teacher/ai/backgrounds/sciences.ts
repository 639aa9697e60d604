import type { Colour } from "../../../ui/palette.ts";
import { box, cloud, flag, oval, type Prop, spiked, star, times } from "./props.ts";
import type { Scene } from "./scene.ts";

const gear = (colour: Colour): Prop => [
  [colour, spiked(32, [50, 50, 38, 38])],
  ["cream", oval(50, 50, 15)],
];

const bubbles = (colour: Colour): Prop => [
  [colour, oval(42, 58, 24) + oval(78, 24, 11)],
  ["white", "M28 56q2-12 13-13", 4],
];

const maths: Scene = {
  sky: ["sky", "cream"],
  ground: ["sand", "sun", "orange"],
  standing: [
    [
      ["coral", "M8 60h52v40H8z"],
      ["berry", "M60 60l22-14v40l-22 14z"],
      ["pink", "M8 60l22-14h52L60 60z"],
      ["sea", oval(45, 30, 23)],
      ["white", "M31 28q2-11 12-13", 3],
    ],
    [
      ["wood", box(8, 22, 84, 78)],
      ["cream", box(16, 30, 68, 62)],
      ["slate", times(3, (row) => `M18 ${42 + row * 19}h64`), 1.5],
      ["coral", times(4, (bead) => oval(24 + bead * 12, 42, 6))],
      ["grass", times(3, (bead) => oval(52 + bead * 12, 61, 6))],
      ["lilac", times(2, (bead) => oval(24 + bead * 12, 80, 6)) + oval(76, 80, 6)],
    ],
    [
      ["lilac", "M50 14L6 92l54 8z"],
      ["grape", "M50 14l10 86l34-16z"],
    ],
    [
      ["grass", "M10 100V14l84 86z"],
      ["cream", "M28 85V58l26 27z"],
      ["ink", times(6, (mark) => `M10 ${36 + mark * 10}h7`), 1.5],
    ],
  ],
  floating: [
    [["coral", "M50 20v60M20 50h60", 15]],
    [
      ["grass", "M20 50h60", 13],
      ["grass", oval(50, 24, 8) + oval(50, 76, 8)],
    ],
    [["lilac", "M26 26l48 48M74 26L26 74", 15]],
    [["sea", "M22 36h56M22 64h56", 13]],
  ],
};

const science: Scene = {
  sky: ["sea", "sky"],
  ground: ["sky", "grass", "leaf"],
  standing: [
    [
      ["cream", "M34 100l8-58h16l8 58z"],
      ["wood", "M45 100V86a5 5 0 0 1 10 0v14z"],
      ["coral", "M50 40L14 16l10-12zM50 40L74 4l12 10zM50 40l36 24l-10 12zM50 40L26 76L14 66z"],
      ["sun", oval(50, 40, 5)],
    ],
    [
      ["sun", "M38 74C38 60 22 56 22 34a28 28 0 0 1 56 0c0 22-16 26-16 40z"],
      ["orange", "M45 72l-5-30l10 7l10-7l-5 30", 2],
      ["lilac", box(38, 74, 24, 9) + box(38, 83, 24, 9) + box(44, 92, 12, 8)],
    ],
    gear("orange"),
    [
      ["coral", "M14 82V52a36 36 0 0 1 72 0v30H64V52a14 14 0 0 0-28 0v30z"],
      ["white", box(14, 82, 22, 18) + box(64, 82, 22, 18)],
    ],
  ],
  floating: [
    [
      ["lilac", oval(50, 50, 44, 15) + oval(50, 50, 15, 44), 3],
      ["coral", oval(50, 50, 8)],
    ],
    cloud,
    [["sun", "M58 8L24 56h22l-6 36l36-50H54z"]],
    gear("lilac"),
  ],
};

const space: Scene = {
  sky: ["ink", "grape"],
  ground: ["grape", "lilac", "slate"],
  standing: [
    [
      ["coral", "M36 62L18 84v16l20-14h24l20 14V84L64 62z"],
      ["white", "M50 2C72 22 70 60 62 88H38C30 60 28 22 50 2z"],
      ["coral", "M50 2q11 10 15 24H35q4-14 15-24z"],
      ["sea", oval(50, 44, 9)],
    ],
    [
      ["sun", "M56 48l26-28", 11],
      ["white", "M14 66a36 36 0 0 1 72 0z"],
      ["deep", "M52 66l6-35l12 5l-6 30z"],
      ["sky", box(10, 66, 80, 34)],
      ["sun", `M42 100V86a8 8 0 0 1 16 0v14z${box(19, 76, 12, 10)}${box(69, 76, 12, 10)}`],
    ],
    flag("sun"),
    [
      ["white", "M50 58L28 98M50 58l22 40M50 58v40", 3],
      ["coral", "M14 60l58-38l12 22l-64 26z"],
      ["sun", "M70 18l9-5l17 30l-10 5z"],
    ],
  ],
  floating: [
    [
      ["sun", "M26 50C-14 68 4 78 56 62s56-32 18-24", 4],
      ["orange", oval(50, 50, 27)],
      ["sun", "M6 68q14 5 50-6t40-22", 4],
    ],
    star,
    [["cream", "M58 12a38 38 0 1 0 30 54A32 32 0 0 1 58 12z"]],
    star,
  ],
};

const nature: Scene = {
  sky: ["sky", "white"],
  ground: ["sand", "grass", "leaf"],
  standing: [
    [
      ["wood", "M42 100l3-44h10l3 44z"],
      ["grass", "M26 66a18 18 0 0 1-6-34a30 28 0 0 1 60 0a18 18 0 0 1-6 34z"],
      ["coral", oval(32, 48, 4) + oval(52, 22, 4) + oval(68, 46, 4)],
    ],
    [
      ["leaf", "M50 98V44", 4],
      ["grass", "M50 90q-2-24-28-22q2 22 28 22zM50 80q4-22 28-18q-4 20-28 18z"],
      [
        "pink",
        times(6, (n) => oval(50 + 18 * Math.sin(n * 1.05), 32 + 18 * Math.cos(n * 1.05), 11)),
      ],
      ["sun", oval(50, 32, 11)],
    ],
    [
      ["cream", "M36 100l4-40h20l4 40z"],
      ["coral", "M8 64a42 42 0 0 1 84 0z"],
      ["white", oval(30, 48, 6) + oval(54, 36, 7) + oval(72, 53, 5)],
    ],
    [
      ["sand", "M4 100q14-14 62-14V62a11 11 0 0 1 22 0v24q0 14-14 14z"],
      ["orange", oval(42, 66, 27)],
      [
        "ink",
        "M42 66a5 5 0 0 1 9 3a11 11 0 0 1-21-3a16 16 0 0 1 24-14M79 63h0M73 52l-3-9M82 52l4-9",
        2,
      ],
    ],
  ],
  floating: [
    [
      ["lilac", "M50 50C26 84 6 66 34 52zM50 50c24 34 44 16 16 2z"],
      ["orange", "M50 52C-4 62 8-6 50 46zM50 52c54 10 42-58 0-6z"],
      ["ink", "M50 36v32", 5],
    ],
    cloud,
    [
      ["grass", "M20 78C12 34 44 16 84 20C86 60 62 86 20 78z"],
      ["leaf", "M14 86L64 38", 2],
    ],
    cloud,
  ],
};

const chemistry: Scene = {
  sky: ["lilac", "sky"],
  ground: ["sky", "sea", "deep"],
  standing: [
    [
      ["white", "M41 12v30L12 90q-4 10 8 10h60q12 0 8-10L59 42V12z"],
      ["grass", "M28 64L12 90q-4 10 8 10h60q12 0 8-10L72 64z"],
      ["white", box(36, 6, 28, 7) + oval(40, 84, 5) + oval(60, 76, 3)],
    ],
    [
      ["white", "M42 10v28a32 32 0 1 0 16 0V10z"],
      ["pink", "M18 69a32 32 0 0 0 64 0z"],
      ["white", box(37, 4, 26, 7) + oval(42, 84, 4) + oval(62, 80, 3)],
    ],
    [
      ["white", times(3, (tube) => `M${16 + tube * 26} 24v60a8 8 0 0 0 16 0V24z`)],
      ["coral", "M16 62v22a8 8 0 0 0 16 0V62z"],
      ["sun", "M42 54v30a8 8 0 0 0 16 0V54z"],
      ["grass", "M68 68v16a8 8 0 0 0 16 0V68z"],
      ["wood", box(6, 38, 88, 8) + box(6, 93, 88, 7)],
    ],
    [
      ["grape", "M34 100L10 68l2-20l18 8l20 44zM66 100l24-26l2-20l-20 6l-22 40z"],
      ["lilac", "M38 100l-4-60l16-22l16 22l-4 60z"],
    ],
  ],
  floating: [
    [
      ["white", "M20 70l30-28l30 28", 5],
      ["coral", oval(50, 42, 19)],
      ["white", oval(20, 70, 12) + oval(80, 70, 12)],
    ],
    bubbles("pink"),
    [
      ["sun", spiked(6, [38])],
      ["cream", oval(50, 50, 17)],
    ],
    bubbles("grass"),
  ],
};

const computing: Scene = {
  sky: ["deep", "sea"],
  ground: ["lilac", "grass", "leaf"],
  standing: [
    [
      ["lilac", box(32, 84, 13, 16) + box(55, 84, 13, 16)],
      ["lilac", "M28 56L12 72M72 56l16-14M50 18V6", 5],
      ["white", box(27, 50, 46, 36) + box(30, 18, 40, 29)],
      ["sea", oval(41, 30, 5) + oval(59, 30, 5) + box(37, 59, 26, 15)],
      ["coral", oval(50, 6, 4)],
      ["ink", "M43 39q7 4 14 0", 1.5],
    ],
    [
      ["lilac", `M42 76h16l4 18H38z${box(28, 93, 44, 7)}`],
      ["white", box(4, 18, 92, 62)],
      ["ink", box(11, 25, 78, 48)],
      ["grass", "M35 38L23 49l12 11M65 38l12 11l-12 11M55 35L45 63", 3.5],
    ],
    [
      ["sun", times(4, (pin) => `M${29 + pin * 14} 12v86M8 ${34 + pin * 14}h84`), 4],
      ["slate", box(18, 23, 64, 64)],
      ["sea", box(35, 40, 30, 30)],
    ],
    [
      ["white", "M26 58a24 24 0 0 1 48 0v18a24 24 0 0 1-48 0z"],
      ["coral", "M26 62v-4a24 24 0 0 1 24-24v28z"],
      ["ink", "M50 62h24M50 34c0-22 30-4 30-26", 2],
    ],
  ],
  floating: [
    [
      ["white", "M16 46a48 48 0 0 1 68 0M31 61a27 27 0 0 1 38 0", 7],
      ["white", oval(50, 78, 7)],
    ],
    [["sun", `M16 36l10-8v44${oval(66, 50, 14, 22)}`, 7]],
    [["white", "M30 14v60l15-13l10 24l11-5l-10-23h20z"]],
    cloud,
  ],
};

export const sciences = { maths, science, nature, chemistry, space, computing };
