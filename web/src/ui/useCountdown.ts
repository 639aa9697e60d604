import { useEffect, useState } from "react";
import type { Timer } from "../api/protocol.ts";

/** Whole seconds left on a timer that arrived at `receivedAt`. It stands still unless running. */
export function useCountdown(timer: Timer, receivedAt: number, running = true): number {
  const [, redraw] = useState(0);
  const leftMs = Math.max(0, timer.remainingMs - (running ? performance.now() - receivedAt : 0));
  useEffect(() => {
    if (!running || leftMs === 0) return;
    const tick = setTimeout(() => redraw((count) => count + 1), (leftMs % 1000) + 5);
    return () => clearTimeout(tick);
  }, [running, leftMs]);
  return Math.ceil(leftMs / 1000);
}
