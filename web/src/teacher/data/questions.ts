import type { Question } from "../../api/protocol.ts";

/** What a question goes by in a list. The words of a spelling test would otherwise all look alike. */
export function listedAs({ kind, text, correct: [word] }: Question): string {
  return kind === "listen" && word ? `${word} – ${text}` : text;
}
