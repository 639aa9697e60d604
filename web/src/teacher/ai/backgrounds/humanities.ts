import type { Colour } from "../../../ui/palette.ts";
import { box, cloud, flag, oval, type Prop, spiked, star, times } from "./props.ts";
import type { Scene } from "./scene.ts";

const pencil = (colour: Colour): Prop => [
  ["sand", "M38 30L50 2l12 28z"],
  [colour, `M45 14l5-12l5 12z${box(38, 30, 24, 70)}`],
  ["ink", "M46 32v66M54 32v66", 1],
];

const speech = (colour: Colour): Prop => [
  [colour, "M26 20h48q16 0 16 16v14q0 16-16 16H48L28 84V66Q10 66 10 50V36q0-16 16-16z"],
  ["white", times(3, (dot) => oval(32 + dot * 18, 43, 5))],
];

const house = (colour: Colour): Prop => [
  [colour, box(22, 38, 56, 62)],
  ["berry", "M14 40L50 6l36 34z"],
  ["sky", box(30, 48, 14, 16) + box(56, 48, 14, 16)],
  ["wood", "M41 100V82a9 9 0 0 1 18 0v18z"],
];

const note = (colour: Colour): Prop => [
  [colour, "M38 72V24l42-10v48M38 36l42-10", 5],
  [colour, oval(27, 74, 13, 10) + oval(69, 64, 13, 10)],
];

const splash = (colour: Colour): Prop => [
  [colour, "M50 12C62 34 76 46 76 62a26 26 0 0 1-52 0C24 46 38 34 50 12z"],
  ["white", "M35 62q0 12 10 15", 3],
];

const sun: Prop = [
  ["orange", spiked(24, [48, 34])],
  ["sun", oval(50, 50, 27)],
];

const geography: Scene = {
  sky: ["sea", "cream"],
  ground: ["sand", "grass", "leaf"],
  standing: [
    [
      ["slate", "M44 100l28-56l28 56z"],
      ["lilac", "M0 100L40 16l42 84z"],
      ["white", "M40 16l15 30l-9-4l-6 9l-6-9l-8 4z"],
    ],
    [
      ["wood", "M78 14a42 42 0 0 1-54 64M50 88v9M32 98h36", 4],
      ["sea", oval(50, 45, 34)],
      [
        "grass",
        "M28 26q12-8 20 0t-6 14t4 14t-6 18q-4-14-10-20t-2-26zM60 28q14-2 18 14t-8 22q0-14-8-16t-2-20z",
      ],
    ],
    [
      ["white", oval(58, 14, 9) + oval(46, 26, 7)],
      ["wood", "M4 100l34-58h24l34 58z"],
      ["coral", "M38 42h24l9 16q-6 8-11-1q-4 18-12 2q-8 8-18-3z"],
    ],
    flag("coral"),
  ],
  floating: [
    [
      ["coral", "M42 72C30 58 20 50 20 34a30 30 0 0 1 60 0c0 16-10 24-22 38z"],
      ["sun", "M47 72C36 40 34 14 50 4c16 10 14 36 3 68z"],
      ["ink", "M43 72v12M57 72v12", 1.5],
      ["wood", box(41, 83, 18, 13)],
    ],
    cloud,
    [
      ["cream", oval(50, 50, 34)],
      ["deep", spiked(8, [46, 12])],
    ],
    cloud,
  ],
};

const history: Scene = {
  sky: ["orange", "cream"],
  ground: ["cream", "sand", "wood"],
  standing: [
    [
      ["ink", "M50 44V10", 1.5],
      ["berry", "M50 10l18 6l-18 7z"],
      ["sky", box(24, 46, 52, 54)],
      ["lilac", times(2, (side) => `M${4 + side * 66} 100V26h7v7h3v-7h6v7h3v-7h7v74z`)],
      ["wood", "M39 100V80a11 11 0 0 1 22 0v20z"],
      ["ink", "M17 46v9M83 46v9", 4],
    ],
    [
      ["white", times(4, (column) => box(14 + column * 20.5, 46, 10, 44))],
      ["cream", `M4 40L50 14l46 26z${box(8, 40, 84, 7)}${box(4, 90, 92, 10)}`],
      ["sun", oval(50, 30, 4)],
    ],
    [
      ["sun", "M50 30L0 100h66z"],
      ["orange", "M50 30l16 70h34z"],
    ],
    [
      ["coral", "M38 38c-26-8-22 18-10 22M62 38c26-8 22 18 10 22", 4],
      ["coral", "M36 24h28l-6 16c26 14 18 40 2 52l4 8H36l4-8C24 80 16 54 42 40z"],
      ["sand", "M30 66l8-7l8 7l8-7l8 7l8-7", 2.5],
    ],
  ],
  floating: [
    [
      ["sun", "M20 76L10 28l23 20l17-28l17 28l23-20l-10 48z"],
      ["berry", oval(50, 61, 6)],
    ],
    cloud,
    [
      ["deep", "M20 16h60v34q0 28-30 40Q20 78 20 50z"],
      ["sun", "M31 56l19-20l19 20", 7],
    ],
    cloud,
  ],
};

const reading: Scene = {
  sky: ["pink", "cream"],
  ground: ["sand", "lilac", "grape"],
  standing: [
    [
      ["coral", box(6, 80, 88, 20)],
      ["sea", box(14, 62, 76, 18)],
      ["sun", box(8, 44, 74, 18)],
      ["grass", box(20, 28, 62, 16)],
      ["white", box(20, 86, 74, 8) + box(14, 67, 62, 8) + box(20, 49, 62, 8) + box(20, 32, 50, 8)],
    ],
    [
      ["deep", "M2 44h96v54H2z"],
      ["white", "M50 44Q30 28 8 36v54q22-8 42 6q20-14 42-6V36q-22-8-42 8v52z"],
      [
        "ink",
        times(3, (row) => `M17 ${49 + row * 12}q13-3 24 4M83 ${49 + row * 12}q-13-3-24 4`),
        1.5,
      ],
    ],
    [
      ["white", "M50 70C44 36 62 10 90 4C90 34 74 58 50 70z"],
      ["ink", "M48 76L76 24", 1.5],
      ["deep", "M38 68h22v8l12 6v18H26V82l12-6z"],
    ],
    pencil("orange"),
  ],
  floating: [
    [["coral", "M24 80L50 20l26 60M35 60h30", 10]],
    [["sea", "M32 20v60h22a16 16 0 0 0 0-32H34h16a14 14 0 0 0 0-28z", 10]],
    [["sun", "M72 30a30 30 0 1 0 0 40", 10]],
    star,
  ],
};

const languages: Scene = {
  sky: ["sky", "sand"],
  ground: ["sand", "orange", "grass"],
  standing: [
    [
      ["sand", box(34, 30, 32, 70)],
      ["deep", "M28 30L50 0l22 30z"],
      ["white", oval(50, 46, 11)],
      ["ink", "M50 39v7l5 3", 1.5],
      ["coral", box(8, 70, 26, 30) + box(66, 70, 26, 30)],
      ["sky", box(15, 78, 12, 12) + box(73, 78, 12, 12) + box(44, 68, 12, 32)],
    ],
    house("sun"),
    house("pink"),
    [
      ["wood", "M50 98V14", 5],
      ["coral", "M24 20h52l12 10l-12 10H24z"],
      ["grass", "M76 48H24L12 58l12 10h52z"],
    ],
  ],
  floating: [speech("coral"), speech("lilac"), speech("grass"), speech("orange")],
};

const music: Scene = {
  sky: ["grape", "pink"],
  ground: ["pink", "lilac", "deep"],
  standing: [
    [
      ["orange", "M50 42c20 0 18 14 15 22c16 14 12 36-15 36S19 78 35 64c-3-8-5-22 15-22z"],
      ["wood", box(46, 12, 8, 46) + box(43, 0, 14, 13) + box(40, 84, 20, 5)],
      ["ink", oval(50, 68, 7)],
      ["cream", "M48 14v71M52 14v71", 0.8],
    ],
    [
      ["coral", "M12 50v38c8 16 68 16 76 0V50z"],
      ["sun", "M14 62l12 30l12-26l12 30l12-30l12 26l12-30", 2],
      ["cream", oval(50, 50, 38, 12)],
      ["wood", "M44 44L14 16M56 44l30-28", 4],
    ],
    [
      ["ink", box(2, 50, 96, 50)],
      ["white", times(7, (key) => box(8 + key * 12, 62, 12, 33))],
      ["ink", [20, 32, 56, 68, 80].map((x) => box(x - 2.5, 62, 5, 18)).join("")],
    ],
    [
      ["cream", times(5, (string) => `M${32 + string * 9} 42v48`), 1.2],
      ["sun", "M22 22c14 14-12 70 28 72c40-2 14-58 28-72M26 40h48M36 98h28", 6],
    ],
  ],
  floating: [note("sun"), star, note("sea"), note("grass")],
};

const art: Scene = {
  sky: ["sky", "cream"],
  ground: ["sun", "pink", "sea"],
  standing: [
    [
      ["wood", "M48 6L24 98M52 6l24 92", 4],
      ["white", box(14, 16, 72, 54)],
      ["grass", "M14 70V56q18-18 36-4t36-4v22z"],
      ["sun", oval(68, 31, 8)],
      ["wood", box(8, 70, 84, 6)],
    ],
    [
      ["sand", "M50 24C84 24 100 48 94 66S66 70 66 84S52 102 36 98C-6 88-6 24 50 24z"],
      ["coral", oval(26, 52, 8)],
      ["sun", oval(48, 41, 8)],
      ["grass", oval(72, 48, 8)],
      ["deep", oval(26, 76, 8)],
      ["white", oval(50, 80, 6)],
    ],
    [
      ["wood", "M44 62L30 28M56 62l12-34", 5],
      ["coral", "M33 30C16 34 18 16 20 6c10 6 24 14 13 24z"],
      ["grape", "M65 30C54 20 68 12 78 6c2 10 4 28-13 24z"],
      ["sea", "M26 58h48l-6 42H32z"],
    ],
    pencil("coral"),
  ],
  floating: [splash("coral"), splash("sun"), splash("grass"), splash("lilac")],
};

const sport: Scene = {
  sky: ["sea", "sky"],
  ground: ["grass", "leaf", "coral"],
  standing: [
    [
      ["sun", "M30 22C4 18 12 50 36 50M70 22c26-4 18 28-6 28", 4],
      ["sun", "M26 12h48c0 30-6 44-19 50v12l11 8H34l11-8V62C32 56 26 42 26 12z"],
      ["wood", box(26, 82, 48, 18)],
      ["white", "M36 22q0 16 5 24", 2.5],
    ],
    [
      ["slate", "M50 98V44", 5],
      ["white", box(14, 6, 72, 46)],
      ["coral", box(38, 22, 24, 20), 2],
      ["cream", "M36 44l6 24h16l6-24zM45 44l3 24M55 44l-3 24"],
      ["orange", "M33 44h34", 4],
    ],
    flag("berry"),
    [
      ["orange", "M43 28h14l19 64H24z"],
      ["white", "M37 48h26l5 17H32z"],
      ["orange", box(14, 91, 72, 9)],
    ],
  ],
  floating: [
    [
      ["white", oval(50, 50, 36)],
      ["ink", spiked(5, [13])],
      ["ink", "M50 38V15M62 46l21-7M57 60l14 18M43 60L29 78M38 46l-21-7", 2],
    ],
    cloud,
    [
      ["orange", oval(50, 50, 36)],
      ["ink", "M14 50h72M50 14v72M25 25q20 25 0 50M75 25q-20 25 0 50", 2],
    ],
    sun,
  ],
};

export const humanities = { geography, history, reading, languages, music, art, sport };
