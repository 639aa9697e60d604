import { useEffect, useState } from "react";
import { positionOfKey } from "./keys.ts";

const doubleTapMs = 400;

/** False for a moment after buttons appear, so that the second half of a double tap misses them. */
export function useReady(waitMs = doubleTapMs): boolean {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), waitMs);
    return () => clearTimeout(timer);
  }, [waitMs]);
  return ready;
}

/** Lets the keyboard pick among `count` buttons, and says whether they are ready. */
export function usePicking(count: number, pick: (position: number) => void): boolean {
  const ready = useReady();
  useEffect(() => {
    if (!ready) return;
    const press = (event: KeyboardEvent) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const position = positionOfKey(event.key, count);
      if (position === undefined) return;
      // Otherwise the key would be typed into the next question's field.
      event.preventDefault();
      pick(position);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return ready;
}
