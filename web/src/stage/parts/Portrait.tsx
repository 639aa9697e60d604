import type { Emotion, PieceId } from "../../api/protocol.ts";
import { Avatar, type Mood } from "../../ui/Avatar.tsx";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { tokenLook } from "../../ui/crews.ts";
import { palette } from "../../ui/palette.ts";
import { useStage } from "../data/room.ts";

const { ink, white, lilac, grape, pink, sun } = palette;

/** Its brows and its mouth. */
const faces: Record<Emotion | "calm", [string, string]> = {
  calm: ["M27 29l18 3M73 29l-18 3", "M40 62Q50 70 60 62Z"],
  happiness: ["M28 29q8-5 16 0M72 29q-8-5-16 0", "M35 59H65Q50 80 35 59Z"],
  anger: ["M26 27l20 11M74 27l-20 11", "M37 60H63L60 70H40Z"],
  fear: ["M26 33l17-8M74 33l-17-8", "M44 66a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z"],
  sadness: ["M26 39l19-7M74 39l-19-7", "M39 69Q50 55 61 69Q50 65 39 69Z"],
  fatigue: ["M27 40h20M73 40h-20", "M44 64H56V68H44Z"],
};

export function Kraken({
  size,
  dizzy,
  emotion,
}: {
  size: string;
  dizzy: boolean;
  emotion?: Emotion;
}) {
  const [brows, mouth] = faces[emotion ?? "calm"];
  const arms =
    "M32 66Q20 90 9 76Q5 68 12 63M68 66Q80 90 91 76Q95 68 88 63M43 70Q44 96 29 91M57 70Q56 96 71 91";
  return (
    <svg viewBox="0 0 100 100" style={{ width: size, height: size, flex: "none" }} aria-hidden>
      <g stroke={ink} strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round" fill="none">
        <path d={arms} strokeWidth="14" />
        <path d={arms} stroke={lilac} strokeWidth="9" />
        <path d="M18 42Q18 5 50 5T82 42Q82 76 50 76T18 42Z" fill={grape} />
        <path d="M60 16h1M69 23h1" stroke={pink} strokeWidth="6" />
        <path d="M27 20L20 5L31 9L36 1L42 7L51 2L50 15Z" fill={sun} />
        <circle cx="37" cy="44" r="11" fill={white} />
        <circle cx="63" cy="44" r="11" fill={white} />
        {dizzy ? (
          <path d="M37 44a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 8-6M63 44a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 8-6M41 65q3-4 6 0t6 0t6 0" />
        ) : (
          <>
            <path d="M39 45v1M61 45v1" strokeWidth="10" />
            <path d={brows} strokeWidth="5" />
            <path d={mouth} fill={white} />
          </>
        )}
      </g>
    </svg>
  );
}

/** A crew's avatar, or the Kraken. */
export function Portrait({ piece, size, mood }: { piece: PieceId; size: string; mood?: Mood }) {
  const { view } = useStage();
  const crew = view.crews[piece];
  if (!crew)
    return (
      <Kraken size={size} dizzy={view.boss?.health === 0} emotion={view.intent?.feeling?.emotion} />
    );
  const feeling = mood ?? (crew.piece.health === 0 ? "dizzy" : "happy");
  return <Avatar look={tokenLook(crew)} size={size} mood={feeling} />;
}

/** A crew's badge, or the Kraken. */
export function Emblem({ piece, size = "1.4em" }: { piece: PieceId; size?: string }) {
  const { view } = useStage();
  if (piece === view.boss?.id) return <Portrait piece={piece} size={size} />;
  return <CrewBadge crew={piece} size={size} />;
}
