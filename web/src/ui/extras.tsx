import type { ReactNode } from "react";
import type { Extra } from "../api/protocol.ts";
import { palette } from "./palette.ts";

const { ink, white, sun, berry, grape, deep, leaf, sand, pink, coral, grass, wood } = palette;

interface Drawing {
  behind?: ReactNode;
  front?: ReactNode;
  /** It takes the place of the usual hat. */
  hat?: ReactNode;
}

/** Outlined shapes, each a path and its colour. */
const shapes = (...all: [string, string][]) =>
  all.map(([d, fill]) => <path key={d} d={d} fill={fill} />);

/** What shells buy and what treasures unlock, drawn round an avatar in its 100 by 100 box. */
export const extraDrawings: Record<Extra, Drawing> = {
  "bow-tie": {
    front: (
      <>
        <path d="M50 87L35 80Q32 87 35 94ZM50 87L65 80Q68 87 65 94Z" fill={berry} />
        <path d="M39 85h.1M40 89.5h.1M61 85h.1M60 89.5h.1" stroke={white} />
        <circle cx="50" cy="87" r="3.5" fill={berry} />
      </>
    ),
  },
  glasses: {
    front: (
      <g stroke={grape} strokeWidth="4" fill={white} fillOpacity="0.15">
        <rect x="26" y="47" width="23" height="22" rx="8" />
        <rect x="51" y="47" width="23" height="22" rx="8" />
        <path d="M26 55l-7-3M74 55l7-3" />
      </g>
    ),
  },
  moustache: {
    front: (
      <path
        d="M50 69Q44 65 38 70Q32 74 28 69Q28 79 39 77Q46 76 50 72Q54 76 61 77Q72 79 72 69Q68 74 62 70Q56 65 50 69Z"
        fill={ink}
        strokeWidth="1.5"
      />
    ),
  },
  scarf: {
    front: (
      <>
        <path d="M21 76Q50 88 79 76Q81 81 77 85Q50 97 23 85Q19 81 21 76Z" fill={leaf} />
        <path d="M32 82l-1 4M43 84v4M54 84v4" stroke={white} strokeWidth="3" />
        <path d="M63 82l9-2l8 14l-11 4Z" fill={leaf} />
        <path d="M69 92l6-2" stroke={white} strokeWidth="3" />
      </>
    ),
  },
  medal: {
    front: (
      <>
        <path d="M23 76Q36 86 50 86T77 76" fill="none" stroke={deep} strokeWidth="4.5" />
        <circle cx="50" cy="90" r="8" fill={sun} />
        <path d="M50 85l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5Z" strokeWidth="1" />
      </>
    ),
  },
  cape: {
    behind: (
      <path d="M24 50Q6 66 2 92Q14 88 24 95Q50 88 76 95Q86 88 98 92Q94 66 76 50Z" fill={berry} />
    ),
    front: (
      <>
        <path d="M22 76Q36 86 50 86T78 76" fill="none" stroke={berry} strokeWidth="4.5" />
        <circle cx="50" cy="86" r="3.5" fill={sun} strokeWidth="2" />
      </>
    ),
  },
  explorer: {
    hat: shapes(
      ["M29 34Q29 12 50 12T71 34Z", sand],
      ["M30 27H70L71 35H29Z", leaf],
      ["M15 42Q24 33 50 33T85 42Q50 47 15 42Z", sand],
    ),
  },
  halo: { hat: shapes(["M26 18a24 9 0 1 0 0-.1ZM36 18a14 3 0 1 1 0 .1Z", sun]) },
  chef: {
    hat: shapes(["M34 39V27C18 24 26 5 39 11Q50-2 61 11C74 5 82 24 66 27V39ZM34 32H66", white]),
  },
  ears: {
    hat: shapes(
      ["M35 37C20 10 32-6 42 10Q47 22 45 35ZM65 37C80 10 68-6 58 10Q53 22 55 35Z", white],
      ["M36 13l3 15M64 13l-3 15", pink],
    ),
  },
  propeller: {
    hat: shapes(
      ["M26 41Q26 20 50 20T74 41Z", deep],
      ["M40 41Q41 24 50 20Q59 24 60 41ZM50 20V10", sun],
      ["M50 10Q24 0 26 10T50 10Q76 0 74 10T50 10Z", grass],
    ),
  },
  pineapple: {
    hat: shapes(
      ["M43 19L34 6L45 10L50 2L55 10L66 6L57 19Z", grass],
      ["M37 39C28 10 72 10 63 39Z", sun],
      ["M41 22l16 16M59 22L43 38", sun],
    ),
  },
  wings: {
    behind: shapes([
      "M26 62Q20 30 2 26Q0 44 8 48Q2 58 12 60Q12 70 26 68ZM74 62Q80 30 98 26Q100 44 92 48Q98 58 88 60Q88 70 74 68Z",
      white,
    ]),
  },
  "rubber-ring": {
    front: shapes(
      ["M19 73Q50 89 81 73C94 74 92 95 50 95S6 74 19 73Z", coral],
      ["M30 78l10 2-2 14-13-3ZM70 78l-10 2 2 14 13-3Z", white],
    ),
  },
  garland: {
    front: [pink, sun, white, pink, white, sun, pink].map((fill, at) => {
      const x = 23 + at * 9;
      return <circle key={x} cx={x} cy={88 - (at - 3) ** 2} r="5" fill={fill} strokeWidth="2" />;
    }),
  },
  backpack: {
    behind: shapes(["M10 74V46Q10 36 22 36H78Q90 36 90 46V74Z", wood]),
    front: shapes([
      "M20 58Q28 74 26 84l5 4Q34 72 20 58ZM80 58Q72 74 74 84l-5 4Q66 72 80 58Z",
      leaf,
    ]),
  },
  tutu: {
    front: shapes([
      "M21 78Q50 86 79 78L94 87L80 88L76 95L63 91L50 97L37 91L24 95L20 88L6 87Z",
      pink,
    ]),
  },
  belt: {
    front: shapes(
      ["M21 77Q50 87 79 77L74 86Q50 94 26 86Z", berry],
      ["M39 86l5-7H56l5 7-5 8H44Z", sun],
    ),
  },
};
