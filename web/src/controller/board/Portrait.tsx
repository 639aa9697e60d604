import type { PieceId } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { tokenLook } from "../../ui/crews.ts";
import { palette } from "../../ui/palette.ts";
import { useSeat } from "../seat.ts";

const { ink, white, grape, lilac } = palette;

/** The token of a crew or of the boss. */
export function Portrait({ piece, size }: { piece: PieceId; size: string }) {
  const crew = useSeat().view.crews[piece];
  if (crew) {
    return (
      <Avatar look={tokenLook(crew)} size={size} mood={crew.piece.health ? "happy" : "dizzy"} />
    );
  }
  return <KrakenFace size={size} />;
}

export function KrakenFace({ size }: { size: string }) {
  return (
    <svg viewBox="0 0 100 100" style={{ width: size, height: size, flex: "none" }} aria-hidden>
      <g stroke={ink} strokeWidth="2.5" strokeLinejoin="round" strokeLinecap="round">
        <path
          d="M20 56C10 0 90 0 80 56Q82 76 91 64Q100 60 97 74Q91 90 75 82Q82 98 68 97Q58 95 57 84Q56 98 50 98T43 84Q42 95 32 97Q18 98 25 82Q9 90 3 74Q0 60 9 64Q18 76 20 56Z"
          fill={grape}
        />
        <path d="M40 24h.1M56 21h.1M66 29h.1" stroke={lilac} strokeWidth="6" />
        <circle cx="38" cy="52" r="10" fill={white} />
        <circle cx="62" cy="52" r="10" fill={white} />
        <path d="M40 54h.1M60 54h.1" strokeWidth="9" />
        <path d="M28 39l18 6M72 39l-18 6" strokeWidth="4" />
        <path d="M40 68Q50 78 60 68Z" fill={white} />
      </g>
    </svg>
  );
}
