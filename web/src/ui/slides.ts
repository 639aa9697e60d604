import type { Timer } from "../api/protocol.ts";

export const slides = ["crews", "answer", "move", "home", "goal"] as const;

export type Slide = (typeof slides)[number];

/** The slide of the introduction that shows, this long after its timer came. */
export function slideAt({ remainingMs, totalMs }: Timer, sinceMs: number): Slide {
  const along = 1 - (remainingMs - sinceMs) / totalMs;
  return slides[Math.max(0, Math.floor(along * slides.length))] ?? "goal";
}
