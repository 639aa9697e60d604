import i18next from "i18next";
import type { Intent, PieceId } from "../api/protocol.ts";

/** How the Kraken feels and why, and what it means to do. */
export function moodLine(intent: Intent, nameOf: (piece: PieceId) => string): string {
  const { t } = i18next;
  const { feeling, quarry } = intent;
  const tactic = t(`mood.tactic.${intent.tactic}`, { who: quarry !== undefined && nameOf(quarry) });
  if (!feeling) return t("mood.calm", { tactic });
  const [emotion, cause] = [t(`emotion.${feeling.emotion}`), t(`mood.cause.${feeling.cause}`)];
  return t("mood.line", { emotion, cause, tactic });
}
