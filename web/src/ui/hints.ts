import { useEffect, useRef, useState } from "react";
import type { BoardEvent, HealthCause, PointsCause } from "../api/protocol.ts";
import { keepInTab, keptInTab } from "../api/tab.ts";

// A hint is named by its text, under `common:hint`.

const shownMs = 5500;
const hurriedMs = 3000;

const ofEvents: Partial<Record<BoardEvent["type"], string>> = {
  teleported: "portal",
  "reroll-granted": "reroll",
  "exchange-began": "fight",
  replied: "stance",
  "buff-gained": "buff",
  "knocked-out": "dizzy",
  "trophy-won": "trophy",
  "milestone-reached": "multiplier",
};
const ofPoints: Partial<Record<PointsCause, string>> = {
  gain: "gain",
  lose: "lose",
  quiz: "points",
  dice: "dice",
  coin: "coin",
  snare: "snare",
};
const ofHealth: Partial<Record<HealthCause, string>> = {
  trap: "trap",
  home: "home",
  heal: "heal",
  strike: "strike",
};

export function hintOf(event: BoardEvent): string | undefined {
  if (event.type === "points-changed") return ofPoints[event.cause];
  if (event.type === "health-changed") return ofHealth[event.cause];
  if (event.type === "stakes-changed") return event.raised ? "stakes" : undefined;
  return ofEvents[event.type];
}

/**
 * The hint to show, given those of what is happening. Each is shown once in a game, even after a
 * refresh, and waits its turn if several come at once.
 */
export function useHint(game: string, happening: (string | undefined)[]): string | undefined {
  const [seen, setSeen] = useState(() => keptInTab<string[]>("hints", game) ?? []);
  const [queue, setQueue] = useState<string[]>([]);
  const fresh = happening.find((hint) => hint && !seen.includes(hint) && !queue.includes(hint));
  if (fresh) setQueue([...queue, fresh]);
  const [showing, next] = queue;
  const since = useRef(0);
  useEffect(() => {
    if (!showing) return;
    since.current = performance.now();
    keepInTab("hints", game, [...seen, showing]);
  }, [game, seen, showing]);
  useEffect(() => {
    if (!showing) return;
    const done = () => {
      setSeen((before) => [...before, showing]);
      setQueue((waiting) => waiting.slice(1));
    };
    const timer = setTimeout(
      done,
      since.current + (next ? hurriedMs : shownMs) - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [showing, next]);
  return showing;
}
