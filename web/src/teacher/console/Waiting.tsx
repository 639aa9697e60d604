import { DoorOpen } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ConsolePupil } from "../../api/protocol.ts";
import type { Give } from "../parts/useOrders.ts";
import { setStanding } from "./pupilOrders.ts";

/** Guests who have asked to join a class game that has begun. */
export function Waiting({ pupils, give }: { pupils: ConsolePupil[]; give: Give }) {
  const { t } = useTranslation("teacher");
  const guests = pupils.filter(({ standing, present }) => standing === "waiting" && present);
  if (guests.length === 0) return null;
  return (
    <section className="panel stack waiting-guests screen-only">
      <h2 className="with-icon" aria-live="polite">
        <DoorOpen />
        {t("waiting.heading")}
      </h2>
      <p>{t("waiting.hint")}</p>
      <ul className="lines out-list">
        {guests.map((guest) => (
          <li key={guest.seat}>
            <bdi className="grow">{guest.name}</bdi>
            <button
              type="button"
              className="button small primary"
              aria-label={`${t("waiting.letIn")}: ${guest.name}`}
              onClick={() => setStanding(give, [guest], "seated")}
            >
              {t("waiting.letIn")}
            </button>
            <button
              type="button"
              className="button small"
              aria-label={`${t("console.ban")}: ${guest.name}`}
              onClick={() => setStanding(give, [guest], "banned")}
            >
              {t("console.ban")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
