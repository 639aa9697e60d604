import { useTranslation } from "react-i18next";
import type { PieceId } from "../api/protocol.ts";
import { crewStyle } from "./crews.ts";

/** Names a crew, or the boss if its id is given. */
export function usePieceName(boss?: PieceId): (piece: PieceId) => string {
  const { t } = useTranslation();
  return (piece) => t(piece === boss ? "boss" : `crew.${crewStyle(piece).shape}`);
}
