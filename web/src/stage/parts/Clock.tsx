import type { Timer } from "../../api/protocol.ts";
import { useCountdown } from "../../ui/useCountdown.ts";
import { useStage, variables } from "../data/room.ts";

const noLimit: Timer = { remainingMs: 1, totalMs: 1 };

/**
 * Whether the time that everyone has is up. A question may stay open for a pupil with more time or
 * poor Wi-Fi, and then nothing on the stage may point at them.
 */
export function useTimeUp(timer?: Timer): boolean {
  const { receivedAt } = useStage().moment;
  return useCountdown(timer ?? noLimit, receivedAt, Boolean(timer)) === 0;
}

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
      data-urgent={seconds > 0 && seconds <= 5}
      style={variables({ share })}
    >
      {seconds || "…"}
    </span>
  );
}
