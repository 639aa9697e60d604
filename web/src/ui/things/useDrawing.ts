import { type ReactNode, useEffect, useState } from "react";
import type { Extra } from "../../api/protocol.ts";
import type { Place } from "./shapes.ts";

let fetched: typeof import("./drawing.tsx") | undefined;

/** Draws the parts of a thing. The drawings are fetched when a thing is first worn. */
export function useDrawing(extra: Extra | undefined): (place: Place) => ReactNode {
  const [, setFetched] = useState(fetched);
  const lacking = Boolean(extra && !fetched);
  useEffect(() => {
    if (!lacking) return;
    import("./drawing.tsx").then((module) => {
      fetched = module;
      setFetched(module);
    }, console.warn);
  }, [lacking]);
  return (place) => extra && fetched?.drawing(extra, place);
}
