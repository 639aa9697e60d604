import type { Wording } from "../wording.ts";

/** What each part of the editor is given. */
export interface PartProps {
  wording: Wording;
  change: (fields: Partial<Wording>) => void;
}

/** The lines of a pasted list, if it is one. */
export function linesOf(pasted: string): string[] | undefined {
  const lines = pasted.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.length > 1 ? lines : undefined;
}
