import type { ReactNode } from "react";
import type { Look } from "../api/protocol.ts";
import { bodyColour, type Hat, hatOf } from "./crews.ts";
import { palette } from "./palette.ts";
import { useDrawing } from "./things/useDrawing.ts";

const { ink, white, cream, sun, berry, pink, grape, deep, slate, wood, coral, sky } = palette;

/** Each hat sits on a head whose top is at (50, 33). */
const hatDrawings: Record<Hat, ReactNode> = {
  pirate: (
    <>
      <path d="M14 38Q20 26 30 25Q36 9 50 9T70 25Q80 26 86 38Q50 47 14 38Z" fill={ink} />
      <path d="M19 36Q50 43 81 36" stroke={sun} fill="none" />
      <path d="M42 32l16-5M42 27l16 5" stroke={white} />
      <circle cx="50" cy="21" r="5" fill={white} stroke="none" />
    </>
  ),
  crown: (
    <>
      <path d="M31 39L27 15L40 25L50 9L60 25L73 15L69 39Q50 43 31 39Z" fill={sun} />
      <circle cx="50" cy="31" r="4" fill={berry} stroke="none" />
    </>
  ),
  party: (
    <>
      <path d="M35 38L50 9L65 38Q50 44 35 38Z" fill={berry} />
      <path d="M42 31l14-4M46 22l6-2M47 37l13-4" stroke={sun} strokeWidth="3" />
      <circle cx="50" cy="8" r="5" fill={sun} />
    </>
  ),
  top: (
    <>
      <path d="M35 36L33 9Q50 4 67 9L65 36Z" fill={slate} />
      <path d="M34.4 27H65.6L65 36H35Z" fill={berry} />
      <rect x="23" y="34" width="54" height="7" rx="3.5" fill={slate} />
    </>
  ),
  cap: (
    <>
      <circle cx="49" cy="17" r="3" fill={sun} />
      <path d="M25 41Q25 18 49 18T73 41Z" fill={deep} />
      <path d="M48 41Q70 30 90 41Q72 47 48 41Z" fill={sky} />
    </>
  ),
  wizard: (
    <>
      <ellipse cx="50" cy="37" rx="32" ry="6.5" fill={grape} />
      <path d="M33 36Q40 8 54 4Q66 4 72 14Q64 11 61 15Q62 26 67 36Q50 41 33 36Z" fill={grape} />
      <path d="M50 18l2 5 5 2-5 2-2 5-2-5-5-2 5-2Z" fill={sun} stroke="none" />
    </>
  ),
  viking: (
    <>
      <path d="M31 35Q11 32 16 10Q21 23 35 25ZM69 35Q89 32 84 10Q79 23 65 25Z" fill={cream} />
      <path d="M27 38Q28 17 50 17T73 38Z" fill={sky} />
      <rect x="24" y="35" width="52" height="7" rx="3.5" fill={wood} />
    </>
  ),
  flower: (
    <>
      {[0, 72, 144, 216, 288].map((turn) => (
        <circle
          key={turn}
          cx="58"
          cy="16"
          r="7.5"
          fill={pink}
          transform={`rotate(${turn} 58 26)`}
        />
      ))}
      <circle cx="58" cy="26" r="6" fill={sun} />
    </>
  ),
};

export type Mood = "happy" | "cheering" | "dizzy";

function Eye({ x, mood }: { x: number; mood: Mood }) {
  const pupil = x < 50 ? x + 1 : x - 1;
  return (
    <>
      <ellipse cx={x} cy="58" rx="9.5" ry="10.5" fill={white} />
      {mood === "dizzy" ? (
        <path d={`M${x} 58a2 2 0 0 1 4 0a4 4 0 0 1-8 0a5.5 5.5 0 0 1 7-5`} fill="none" />
      ) : (
        <g stroke="none">
          <circle cx={pupil} cy="59" r="5.5" fill={ink} />
          <circle cx={pupil + 2} cy="56.5" r="2" fill={white} />
        </g>
      )}
    </>
  );
}

const mouths: Record<Mood, ReactNode> = {
  happy: <path d="M44 73Q50 79 56 73" fill="none" />,
  cheering: <path d="M43 72H57Q57 82 50 82T43 72Z" fill={berry} />,
  dizzy: <path d="M42 76q2-3 4 0t4 0t4 0t4 0" fill="none" />,
};

interface Props {
  look: Look;
  size?: string;
  mood?: Mood;
}

/** A pupil's character. It is decoration, so a name should stand beside it. */
export function Avatar({ look, size = "4em", mood = "happy" }: Props) {
  const body = palette[bodyColour(look)];
  const worn = useDrawing(look.extra);
  const held = worn("hand");
  const arms = mood === "cheering" ? 56 : 72;
  return (
    <svg
      viewBox="0 0 100 100"
      overflow="visible"
      style={{ width: size, height: size, flex: "none" }}
      aria-hidden
    >
      <g stroke={ink} strokeWidth="2.5" strokeLinejoin="round" strokeLinecap="round">
        {worn("back")}
        <g fill={body}>
          <ellipse cx="37" cy="92" rx="9" ry="6" />
          <ellipse cx="63" cy="92" rx="9" ry="6" />
          <circle cx="16" cy={arms} r="7" />
          <circle cx="84" cy={arms} r="7" />
          <rect x="19" y="33" width="62" height="58" rx="25" />
        </g>
        <g stroke="none">
          <path d="M21 74Q50 94 79 74Q74 90 56 90H44Q26 90 21 74Z" fill={ink} opacity="0.12" />
          <ellipse cx="29" cy="72" rx="4.5" ry="3" fill={coral} opacity="0.6" />
          <ellipse cx="71" cy="72" rx="4.5" ry="3" fill={coral} opacity="0.6" />
        </g>
        <Eye x={38.5} mood={mood} />
        <Eye x={61.5} mood={mood} />
        {mouths[mood]}
        {worn("neck")}
        {worn("head") ?? hatDrawings[hatOf(look)]}
        {worn("face")}
        {worn("friend")}
        {held && <g transform={`translate(0 ${(arms - 72) / 2})`}>{held}</g>}
        {held && <circle cx="84" cy={arms} r="7" fill={body} />}
      </g>
    </svg>
  );
}
