import type { ReactNode } from "react";
import type { PieceView, Power } from "../api/protocol.ts";
import { type Colour, palette } from "./palette.ts";

const { ink, white, sun, orange, wood, sand, slate, sea, coral, berry, grass } = palette;

function drawingOf(power: Power, tint: string): ReactNode {
  return {
    coin: (
      <>
        <circle cx="24" cy="26" r="19" fill={orange} />
        <circle cx="24" cy="22" r="19" fill={sun} />
        <circle cx="24" cy="22" r="11" fill={tint} />
      </>
    ),
    snare: (
      <>
        <path d="M13 33 5 41M17 36l-4 8M35 33l8 8M31 36l4 8M15 25 10 17M33 25l5-8" />
        <path
          d="M11 19C1 17 2 6 7 4l3 7 4-6c5 4 4 12-3 14ZM37 19c10-2 9-13 4-15l-3 7-4-6c-5 4-4 12 3 14Z"
          fill={berry}
        />
        <ellipse cx="24" cy="30" rx="14" ry="10" fill={tint} />
        <path d="M19 28h.1M29 28h.1" strokeWidth="5" />
      </>
    ),
    treasure: (
      <>
        <path d="M17 14 13 5h22l-4 9C46 24 46 44 24 44S2 24 17 14Z" fill={sand} />
        <path d="M16 14h16" strokeWidth="5" stroke={wood} />
        <path d="m24 20 3 6 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1Z" fill={sun} strokeWidth="2" />
      </>
    ),
    shot: (
      <>
        <circle cx="21" cy="28" r="16" fill={slate} />
        <path d="M13 25q2-6 8-6" stroke={white} fill="none" />
        <path
          d="m32 16 4-4M40 3l1 5 5 1-4 3 1 5-5-3-4 2 1-5-3-4 5 0Z"
          fill={orange}
          strokeWidth="2"
        />
      </>
    ),
    shield: (
      <>
        <path d="M24 4q8 5 17 5c1 18-5 29-17 35C12 38 6 27 7 9q9 0 17-5Z" fill={sea} />
        <path d="m16 23 6 7 11-13" stroke={white} strokeWidth="5" fill="none" />
      </>
    ),
    step: (
      <>
        <path d="M11 5h17v19c10 2 16 6 16 14H9Z" fill={grass} />
        <path d="M8 38h37v6H8ZM10 5h19v7H10Z" fill={white} />
      </>
    ),
  }[power];
}

interface Props {
  power: Power;
  size: string | number;
  /** Of the crew that a coin or a snare is meant for. */
  colour?: Colour;
}

/** The picture on a card from a chest. A snare is a crab. */
export function PowerPicture({ power, size, colour }: Props) {
  const tint = colour ? palette[colour] : power === "snare" ? coral : orange;
  return (
    <svg viewBox="0 0 48 48" width={size} height={size} className="power" aria-hidden>
      <g stroke={ink} strokeWidth="2.5" strokeLinejoin="round" strokeLinecap="round">
        {drawingOf(power, tint)}
      </g>
    </svg>
  );
}

/** The cards that a crew is holding for later, and how many of each. */
export function helpsOf({ shields = 0, spareSteps = 0 }: PieceView): [Power, number][] {
  const held: [Power, number][] = [
    ["shield", shields],
    ["step", spareSteps],
  ];
  return held.filter(([, count]) => count > 0);
}

export function ChestPicture({ size, open = false }: { size: string; open?: boolean }) {
  return (
    <svg viewBox="0 0 48 48" width={size} height={size} className="power" aria-hidden>
      <g stroke={ink} strokeWidth="2.5" strokeLinejoin="round">
        <path
          d={open ? "M8 24 4 8q20-8 40 0l-4 16Z" : "M4 24C4 12 9 8 24 8s20 4 20 16Z"}
          fill={wood}
        />
        {open && <path d="M8 25q4-9 10-5 6-9 12 0 6-4 10 5Z" fill={sun} />}
        <path d="M4 24h40l-2 19H6Z" fill={wood} />
        <path d="M10 24h5v19h-5ZM33 24h5v19h-5ZM20 21h8v11h-8Z" fill={sun} strokeWidth="2" />
      </g>
    </svg>
  );
}
