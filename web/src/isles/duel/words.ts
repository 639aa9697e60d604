import type { TFunction } from "i18next";
import type { Standing } from "./standing.ts";

type Say = TFunction<"duel">;

export function rivalName({ rival, other }: Standing, t: Say): string {
  if (other.bot) return t(rival.look ? "standIn" : "bot");
  return rival.name ?? t("classmate");
}

/** The one line that matters most just now. For its first points, a duel teaches itself here. */
export function adviceOf({ over, outcome, own, other }: Standing, t: Say): string {
  if (over) return t(`outcome.${outcome}`);
  if (own.bot) return t("advice.idle");
  if (own.charge >= 1) return t(`advice.ready.${own.calling}`);
  if (other.powered) return t(`advice.against.${other.calling}`);
  if (own.powered) return t(`advice.using.${own.calling}`);
  if (own.points === 0) return t("advice.match");
  return own.points < 80 ? t("advice.chains") : "";
}
