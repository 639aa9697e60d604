import { useSyncExternalStore } from "react";
import type { Input } from "../frame/input.ts";

function everyMoment(look: () => void): () => void {
  const timer = setInterval(look, 200);
  return () => clearInterval(timer);
}

/** What the pupil used last. */
export function useDevice(input: Input): Input["device"] {
  return useSyncExternalStore(everyMoment, () => input.device);
}
