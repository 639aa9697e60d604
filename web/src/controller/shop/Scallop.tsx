import { palette } from "../../ui/palette.ts";

/** A shell. It is decoration, so a number and its name should stand beside it. */
export function Scallop() {
  return (
    <svg viewBox="0 0 24 24" style={{ width: "1.2em", height: "1.2em", flex: "none" }} aria-hidden>
      <g fill={palette.pink} stroke={palette.ink} strokeWidth="1.6" strokeLinejoin="round">
        <path d="M8 17L7 22H17L16 17Z" />
        <path d="M12 21L2.5 13.5Q0 9 4 7.5Q4.5 3 9 3.8Q12 0.5 15 3.8Q19.5 3 20 7.5Q24 9 21.5 13.5Z" />
        <path d="M12 20L4 7.5M12 20L9 3.8M12 20L15 3.8M12 20L20 7.5" strokeWidth="1" />
      </g>
    </svg>
  );
}
