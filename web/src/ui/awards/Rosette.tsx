import {
  Compass,
  Flag,
  Flame,
  Footprints,
  type LucideIcon,
  Rocket,
  TrendingUp,
  Wrench,
} from "lucide-react";
import type { AwardKind } from "../../api/protocol.ts";
import { type Colour, palette } from "../palette.ts";

const rosettes: Record<AwardKind, [LucideIcon, Colour]> = {
  record: [Rocket, "lilac"],
  improved: [TrendingUp, "grass"],
  "put-right": [Wrench, "sea"],
  streak: [Flame, "orange"],
  "strong-finish": [Flag, "pink"],
  "wide-ranging": [Compass, "sun"],
  "kept-going": [Footprints, "coral"],
};

/** An award's badge. It is decoration, so its title should stand beside it. */
export function Rosette({ kind, size }: { kind: AwardKind; size: string }) {
  const [Icon, colour] = rosettes[kind];
  return (
    <svg viewBox="0 0 48 48" style={{ width: size, height: size, flex: "none" }} aria-hidden>
      <g stroke={palette.ink} strokeWidth="2" strokeLinejoin="round">
        <path d="M14 28L7 43l8-1l5 5l4-12l4 12l5-5l8 1L34 28Z" fill={palette.berry} />
        <circle cx="24" cy="19" r="17" fill={palette[colour]} />
        <Icon x="13" y="8" size={22} color={palette.ink} strokeWidth={2.5} />
      </g>
    </svg>
  );
}
