import type { ReactNode } from "react";
import type { Extra } from "../api/protocol.ts";
import { palette } from "./palette.ts";

const { ink, white, sun, berry, grape, deep, leaf } = palette;

/** What shells buy, drawn behind and in front of an avatar's body in its 100 by 100 box. */
export const extraDrawings: Record<Extra, { behind?: ReactNode; front: ReactNode }> = {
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
};
