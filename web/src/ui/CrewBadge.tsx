import type { PieceId } from "../api/protocol.ts";
import { crewShapes, crewStyle } from "./crews.ts";
import { palette } from "./palette.ts";

/** A crew's shape on its colour. It is decoration, so the crew's name should stand beside it. */
export function CrewBadge({ crew, size = "1.5em" }: { crew: PieceId; size?: string }) {
  const { colour, shape } = crewStyle(crew);
  return (
    <svg viewBox="-5 -5 34 34" style={{ width: size, height: size, flex: "none" }} aria-hidden>
      <circle cx="12" cy="12" r="17" fill={palette[colour]} />
      <path d={crewShapes[shape]} fill={palette.ink} transform="translate(2.4 2.4) scale(0.8)" />
    </svg>
  );
}
