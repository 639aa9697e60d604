import type { ReactNode } from "react";
import type { Frame, Portrait } from "../../../api/protocol.ts";
import { palette } from "../../../ui/palette.ts";
import "./speech.css";

const colours = ["orange", "pink", "lilac"] as const;

/** By the resident's place in their scene. */
export function residentColour(resident: number) {
  return colours[resident % colours.length] ?? colours[0];
}

/** The left brow, which the right one mirrors, and the mouth. */
const faces: Record<Portrait, { brow: string; mouth: string; open?: boolean }> = {
  calm: { brow: "M27 28h15", mouth: "M42 68q8 6 16 0" },
  happy: { brow: "M26 28q8-7 16-2", mouth: "M37 65h26q-1 15-13 15t-13-15z", open: true },
  worried: { brow: "M26 31l16-7", mouth: "M38 73q4-5 8 0t8 0t8 0" },
  sad: { brow: "M25 35q10-1 17-8", mouth: "M40 76q10-11 20 0" },
  angry: { brow: "M26 26l18 10", mouth: "M39 77q0-10 11-10t11 10z", open: true },
  surprised: { brow: "M26 24q8-9 16-2", mouth: "M50 65a7 8 0 1 0 0.1 0z", open: true },
};

export const portraits = Object.keys(faces) as Portrait[];

export function Face({ portrait, resident = 0 }: { portrait: Portrait; resident?: number }) {
  const { brow, mouth, open } = faces[portrait];
  const { ink, white, berry, coral, sea } = palette;
  return (
    <svg className="speech-face" viewBox="0 0 100 100" aria-hidden>
      <g stroke={ink} strokeWidth="3.5" strokeLinecap="round" strokeLinejoin="round" fill="none">
        <rect x="8" y="8" width="84" height="84" rx="32" fill={palette[residentColour(resident)]} />
        {["", "matrix(-1 0 0 1 100 0)"].map((mirror) => (
          <g key={mirror} transform={mirror || undefined}>
            <ellipse cx="35" cy="47" rx="11" ry="12" fill={white} />
            <circle cx="37" cy="48" r={portrait === "surprised" ? 2 : 4.5} fill={ink} />
            <ellipse cx="22" cy="66" rx="6" ry="4" fill={coral} stroke="none" />
            <path d={brow} />
          </g>
        ))}
        <path d={mouth} fill={open ? berry : "none"} />
        {portrait === "sad" && <path d="M72 60q8 11 0 12t0-12z" fill={sea} strokeWidth="2" />}
      </g>
    </svg>
  );
}

interface Props {
  frame: Frame;
  resident?: number;
  /** How many characters show so far. */
  typed?: number;
  children?: ReactNode;
}

/** One frame of a dialogue. What is not yet typed keeps its room, so that no word jumps. */
export function SpeechBox({ frame, resident, typed = Infinity, children }: Props) {
  const letters = [...frame.text];
  return (
    <div className="speech">
      <Face portrait={frame.portrait} resident={resident} />
      <b dir="auto">{frame.speaker}</b>
      <p dir="auto">
        {letters.slice(0, typed).join("")}
        <span className="speech-untyped">{letters.slice(typed).join("")}</span>
      </p>
      {children}
    </div>
  );
}
