import { readFileSync } from "node:fs";
import type { Atlas } from "../../web/src/isles/trials/types.ts";

const read = (name: string) => JSON.parse(readFileSync(`content/trials/${name}.json`, "utf8"));

/** Trial Islands' level, as a page would fetch it. */
export function readAtlas(): Atlas {
  const level = read("level");
  const islands = level.islands.map((name: string) => read(`islands/${name}`));
  return { level, movement: read("movement"), islands };
}

export const shippedRun = (course: string) => read(`runs/${course}`);
