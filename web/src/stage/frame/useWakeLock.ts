import { useEffect } from "react";

/** Keeps the projector lit. A browser drops the lock when the tab is hidden, so it is taken anew. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => {
      if (document.visibilityState !== "visible") return;
      held = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
