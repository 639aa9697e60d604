import { useTranslation } from "react-i18next";
import type { Timer } from "../api/protocol.ts";
import { useCountdown } from "../ui/useCountdown.ts";
import { useSeat } from "./seat.ts";

const hurrySeconds = 5;

export function Clock({ timer, calm = false }: { timer: Timer; calm?: boolean }) {
  const { t } = useTranslation("controller");
  const seconds = useCountdown(timer, useSeat().receivedAt);
  // The bar takes a second to reach each width, so it aims a second ahead.
  const share = Math.max(0, Math.min(1, ((seconds - 1) * 1000) / timer.totalMs));
  return (
    <div
      className={!calm && seconds > 0 && seconds <= hurrySeconds ? "clock hurry" : "clock"}
      role="timer"
      aria-label={t("secondsLeft", { count: seconds })}
    >
      <div>
        <div style={{ inlineSize: `${share * 100}%` }} />
      </div>
      <b>{seconds || "…"}</b>
    </div>
  );
}
