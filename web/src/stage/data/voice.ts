import type { TFunction } from "i18next";
import type { PieceId, Settings } from "../../api/protocol.ts";

/** A sentence, and the piece that it is about. */
export interface Headline {
  text: string;
  piece?: PieceId;
}

export interface Voice {
  t: TFunction<"stage">;
  nameOf(piece: PieceId): string;
  settings: Settings;
}
