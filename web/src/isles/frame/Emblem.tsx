import type { ReactNode } from "react";
import type { Isle } from "../../api/protocol.ts";
import { palette } from "../../ui/palette.ts";
import { elementColours, elementPaths } from "../duel/elements.ts";
import type { Element } from "../wire.ts";

const { ink, white, cream, sand, grass, leaf, sea, deep, sky, coral, sun, wood, grape } = palette;

function cube(element: Element, x: number, y: number, turn: number): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <rect x="-15" y="-15" width="30" height="30" rx="7" fill={palette[elementColours[element]]} />
      <path
        d={elementPaths[element]}
        transform="scale(.9) translate(-12 -12)"
        fill={white}
        strokeWidth="1.5"
      />
    </g>
  );
}

const drawings: Record<Isle, ReactNode> = {
  duel: (
    <>
      <rect width="160" height="90" rx="14" fill={grape} stroke="none" />
      <path
        d="M18 70Q40 30 62 40M142 70Q130 40 112 50"
        stroke={sun}
        strokeDasharray="1 7"
        fill="none"
      />
      {cube("frost", 62, 64, -4)}
      {cube("arcane", 96, 64, 5)}
      {cube("fire", 80, 30, -9)}
      <path d="M28 20v10M23 25h10M132 16v12M126 22h12" stroke={white} />
    </>
  ),
  flood: (
    <>
      <rect width="160" height="90" rx="14" fill={sky} stroke="none" />
      <path d="M70 74L84 42H96L104 62H150Q154 80 138 82H70Z" fill={grass} />
      <path d="M112 62V44H136V62Z" fill={cream} />
      <path d="M107 45L124 29L141 45Z" fill={coral} />
      <path
        d="M10 54Q18 44 26 52T44 50Q54 30 72 38Q64 42 68 50Q72 56 80 54L72 82H22Q8 80 10 54Z"
        fill={sea}
      />
      <path d="M22 68q6-5 12 0t12 0t12 0" stroke={white} fill="none" />
    </>
  ),
  trials: (
    <>
      <rect width="160" height="90" rx="14" fill={sea} stroke="none" />
      <path d="M12 66H66L60 82H18ZM98 52H148L140 82H106Z" fill={sand} />
      <path d="M12 60H66V67H12ZM98 46H148V53H98Z" fill={grass} />
      <path d="M50 60Q52 36 72 26" stroke={wood} strokeWidth="4" fill="none" />
      <rect x="68" y="12" width="20" height="20" rx="8" fill={sun} transform="rotate(15 78 22)" />
      <path d="M77 20v2M83 22v2" />
      <path d="M130 46V16" stroke={leaf} />
      <path d="M130 16L146 23L130 30Z" fill={coral} />
      <path d="M72 76q4-4 8 0t8 0" stroke={deep} fill="none" />
    </>
  ),
};

/** An isle's picture. It is decoration, so the isle's name should stand beside it. */
export function Emblem({ isle }: { isle: Isle }) {
  return (
    <svg className="isle-emblem" viewBox="0 0 160 90" aria-hidden>
      <g stroke={ink} strokeWidth="2.5" strokeLinejoin="round" strokeLinecap="round">
        {drawings[isle]}
      </g>
    </svg>
  );
}
