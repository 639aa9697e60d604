import i18next from "i18next";
import type { ConsolePupil, PieceId, Standing } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import type { Give } from "../parts/useOrders.ts";

/** Changes the standing of pupils who all have the same one now. */
export async function setStanding(give: Give, pupils: ConsolePupil[], standing: Standing) {
  const [first] = pupils;
  if (!first) return false;
  const seats = pupils.map(({ seat }) => seat);
  // The name stays out of the message: it may be the reason, and this screen may be projected.
  const news =
    first.standing === "waiting" && standing === "seated"
      ? "waiting.in"
      : `console.now.${standing}`;
  const text = i18next.t(`teacher:${news}`, { count: seats.length });
  return give(
    { type: "set-standing", seats, standing },
    { text, undo: { type: "set-standing", seats, standing: first.standing } },
  );
}

export function reseat(give: Give, pupil: ConsolePupil, crew: PieceId, crewName: string) {
  const { seat, name } = pupil;
  const text = i18next.t("teacher:console.moved", { name: isolate(name), crew: crewName });
  return give(
    { type: "reseat", seat, crew },
    { text, undo: { type: "reseat", seat, crew: pupil.crew } },
  );
}
