import type { ReactNode } from "react";
import { Avatar } from "../../ui/Avatar.tsx";
import { type Colour, palette } from "../../ui/palette.ts";
import type { Way } from "../data/ways.ts";

const { ink, white, cream, sand, wood, sea, grass, sun, coral, lilac, grape, pink } = palette;

interface Spot {
  x: number;
  y: number;
}

/** A pupil whose feet are at the spot. */
function Pupil(props: Spot & { colour: number; hat: number; size?: number; cheers?: boolean }) {
  const { x, y, colour, hat, size = 40, cheers } = props;
  return (
    <svg x={x - size / 2} y={y - size} width={size} height={size} overflow="visible" aria-hidden>
      <g stroke="none" fill={ink}>
        <Avatar look={{ colour, hat }} size="100%" mood={cheers ? "cheering" : "happy"} />
      </g>
    </svg>
  );
}

/** A pupil's device, showing a right answer. */
function Device({ x, y, turn }: Spot & { turn: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <rect x="-9" y="-13" width="18" height="26" rx="4" fill={white} />
      <circle r="6.5" fill={grass} stroke="none" />
      <path d="M-3 0l2 2.5 4-5" />
    </g>
  );
}

function Projection({ x, y, children }: Spot & { children: ReactNode }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M50 58v26M38 86h24" />
      <rect width="100" height="58" rx="7" fill={white} />
      {children}
    </g>
  );
}

function Bubble({ x, y, children }: Spot & { children: ReactNode }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-8-10H8a8 8 0 0 1 0 18H4l-4 6-4-6h-4a8 8 0 0 1 0-18Z" fill={white} />
      {children}
    </g>
  );
}

const shore = (
  <g stroke="none">
    <rect y="84" width="200" height="36" fill={sea} />
    <ellipse cx="100" cy="108" rx="92" ry="21" fill={sand} />
    <ellipse cx="100" cy="104" rx="82" ry="15" fill={grass} />
  </g>
);

const floor = <rect y="92" width="200" height="28" fill={wood} opacity="0.45" stroke="none" />;

const dots = <path d="M-6-1h0M0-1h0M6-1h0" strokeWidth="3.5" />;

const review = (
  <>
    {shore}
    <path d="M88 15h-7q0 13 11 14M112 15h7q0 13-11 14" />
    <path d="M87 10h26q0 22-10 26v7h6v6H91v-6h6v-7q-10-4-10-26Z" fill={sun} />
    <Device x={28} y={50} turn={-14} />
    <Device x={62} y={38} turn={-6} />
    <Device x={138} y={38} turn={6} />
    <Device x={172} y={50} turn={14} />
    <Pupil x={36} y={108} colour={4} hat={2} size={36} />
    <Pupil x={164} y={108} colour={5} hat={3} size={36} />
    <Pupil x={67} y={110} colour={2} hat={4} cheers />
    <Pupil x={133} y={110} colour={3} hat={1} cheers />
    <Pupil x={100} y={114} colour={0} hat={0} size={46} cheers />
  </>
);

const discuss = (
  <>
    {floor}
    <Projection x={56} y={8}>
      <rect x="13" y="34" width="14" height="16" rx="3" fill={coral} />
      <rect x="33" y="9" width="14" height="41" rx="3" fill={grass} />
      <rect x="53" y="24" width="14" height="26" rx="3" fill={sea} />
      <rect x="73" y="41" width="14" height="9" rx="3" fill={sun} />
    </Projection>
    <path d="M50 80L82 48" stroke={wood} strokeWidth="3.5" />
    <Pupil x={30} y={110} colour={5} hat={5} size={58} />
    <Bubble x={176} y={58}>
      {dots}
    </Bubble>
    <Pupil x={136} y={116} colour={2} hat={4} size={36} />
    <Pupil x={174} y={116} colour={0} hat={0} size={36} />
  </>
);

const arms =
  "M120 70Q104 84 98 62Q96 50 104 46M164 70Q184 82 188 58Q189 48 182 44M132 76v20M153 76v20";

const kraken = (
  <>
    <path d={arms} strokeWidth="13" />
    <path d={arms} stroke={grape} strokeWidth="9" />
    <path d="M114 62V44a28 30 0 0 1 56 0v18q0 18-28 18t-28-18Z" fill={grape} />
    <path d="M132 22h0M146 20h0M156 27h0" stroke={pink} strokeWidth="5" />
    <circle cx="131" cy="50" r="9" fill={white} />
    <circle cx="153" cy="50" r="9" fill={white} />
    <path d="M128 52h0M150 52h0" strokeWidth="7" />
    <path d="M122 37l15 5M162 37l-15 5M134 70q8-7 16 0" strokeWidth="3" />
    <path d="M0 90q12-7 25 0t25 0 25 0 25 0 25 0 25 0 25 0 25 0v30H0Z" fill={sea} stroke="none" />
    <path d="M48 58Q62 26 90 26" strokeDasharray="1 6" />
    <path d="M102 13l4 8 9 1-7 6 2 9-8-4-8 4 2-9-7-6 9-1Z" fill={sun} />
    <Pupil x={24} y={99} colour={4} hat={2} size={32} />
    <Pupil x={74} y={99} colour={2} hat={4} size={32} />
    <Pupil x={49} y={99} colour={0} hat={0} size={38} cheers />
    <path d="M6 95h86q-4 18-20 18H26Q10 113 6 95Z" fill={wood} />
  </>
);

const small = (
  <>
    {shore}
    {[cream, sun, coral, lilac, white].map((fill, place) => (
      <ellipse key={fill} cx={40 + place * 30} cy="104" rx="13" ry="6" fill={fill} />
    ))}
    <g transform="translate(100 30) rotate(14)">
      <rect x="-16" y="-16" width="32" height="32" rx="8" fill={white} />
      <path d="M-7-7h0M7-7h0M0 0h0M-7 7h0M7 7h0" strokeWidth="5.5" />
    </g>
    <path d="M74 24l-8-3M75 35l-9 2M126 22l8-4" />
    <Pupil x={40} y={104} colour={3} hat={1} />
    <Pupil x={100} y={98} colour={0} hat={0} cheers />
    <Pupil x={160} y={104} colour={4} hat={2} />
  </>
);

const noDevices = (
  <>
    {floor}
    <Projection x={50} y={8}>
      <path d="M22 13h56" strokeWidth="4" />
      <rect x="10" y="23" width="37" height="11" rx="4" fill={coral} />
      <rect x="53" y="23" width="37" height="11" rx="4" fill={sea} />
      <rect x="10" y="39" width="37" height="11" rx="4" fill={sun} />
      <rect x="53" y="39" width="37" height="11" rx="4" fill={grass} />
    </Projection>
    <Bubble x={25} y={56}>
      <rect x="-8" y="-5" width="16" height="8" rx="3" fill={sea} />
    </Bubble>
    <Bubble x={175} y={56}>
      <rect x="-8" y="-5" width="16" height="8" rx="3" fill={sun} />
    </Bubble>
    <Pupil x={26} y={114} colour={0} hat={0} size={36} cheers />
    <Pupil x={60} y={117} colour={0} hat={4} size={36} />
    <Pupil x={140} y={117} colour={3} hat={1} size={36} />
    <Pupil x={174} y={114} colour={3} hat={2} size={36} cheers />
  </>
);

const pictures: Record<Way, [Colour, ReactNode]> = {
  review: ["sky", review],
  discuss: ["sand", discuss],
  kraken: ["pink", kraken],
  small: ["sky", small],
  noDevices: ["cream", noDevices],
};

/** It is decoration, so the way's name should stand beside it. */
export function WayPicture({ way }: { way: Way }) {
  const [backdrop, scene] = pictures[way];
  return (
    <svg viewBox="0 0 200 120" className="way-picture" aria-hidden>
      <rect width="200" height="120" fill={palette[backdrop]} />
      <g fill="none" stroke={ink} strokeWidth="2" strokeLinecap="round" strokeLinejoin="round">
        {scene}
      </g>
    </svg>
  );
}
