import type { Timer } from "../api/protocol.ts";
import { useCountdown } from "../ui/useCountdown.ts";
import { useStage, variables } from "./room.ts";

/** Seconds left, in a ring that empties. */
export function Clock({ timer }: { timer: Timer }) {
  const { t, moment } = useStage();
  const seconds = useCountdown(timer, moment.receivedAt);
  const share = Math.min(1, (seconds * 1000) / Math.max(1, timer.totalMs));
  return (
    <span
      className="clock"
      role="timer"
      aria-label={t("seconds")}
      data-urgent={seconds <= 5}
      style={variables({ share })}
    >
      {seconds}
    </span>
  );
}
