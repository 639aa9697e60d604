import { palette } from "../../ui/palette.ts";
import type { Element } from "../wire.ts";
import { elementColours, elementPaths } from "./elements.ts";

export function ElementBadge({ element }: { element: Element }) {
  return (
    <svg className="element-badge" viewBox="-5 -5 34 34" aria-hidden>
      <g stroke={palette.ink} strokeWidth="1.3" strokeLinejoin="round">
        <rect x="-4" y="-4" width="32" height="32" rx="7" fill={palette[elementColours[element]]} />
        <path d={elementPaths[element]} fill={palette.white} />
      </g>
    </svg>
  );
}
