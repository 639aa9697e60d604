import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { api } from "../../api/http.ts";
import type { Console, ConsolePupil } from "../../api/protocol.ts";
import { useOrders } from "../data/orders.ts";
import { useStage } from "../data/room.ts";

type Guest = Pick<ConsolePupil, "seat" | "name">;

/** Guests who were waiting when the list was opened. Nothing else of the console is kept. */
export function GuestList({ onClose }: { onClose(): void }) {
  const { t, code } = useStage();
  const { order } = useOrders();
  const [guests, setGuests] = useState<Guest[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const keep = ({ pupils }: Console) => {
      const waiting = pupils.filter(({ standing, present }) => standing === "waiting" && present);
      setGuests(waiting.map(({ seat, name }) => ({ seat, name })));
    };
    api("GET /rooms/{code}/console", { code }).then(keep, () => setFailed(true));
  }, [code]);
  async function letIn(seat: Guest["seat"]): Promise<void> {
    if (!(await order({ type: "set-standing", seats: [seat], standing: "seated" }))) return;
    setGuests((before) => before.filter((guest) => guest.seat !== seat));
  }
  return (
    <section className="drawer void-list panel" aria-label={t("controls.guests")}>
      <h2>{t("controls.guests")}</h2>
      <p role="status">{t(failed ? "controls.unreachable" : "guests.help")}</p>
      <ul>
        {guests.map(({ seat, name }) => (
          <li key={seat}>
            <p dir="auto">{name}</p>
            <button
              type="button"
              aria-label={`${t("guests.letIn")}: ${name}`}
              onClick={() => letIn(seat)}
            >
              {t("guests.letIn")}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" className="void-close" aria-label={t("void.close")} onClick={onClose}>
        <X aria-hidden />
      </button>
    </section>
  );
}
