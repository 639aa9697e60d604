import type { ConsolePupil } from "../../api/protocol.ts";
import { byName } from "../data/format.ts";

/** Who is in the game and who has been put out of it, each by name. */
export function roster(pupils: ConsolePupil[]): Record<"seated" | "out", ConsolePupil[]> {
  const sorted = byName(pupils);
  return {
    seated: sorted.filter(({ standing }) => standing === "seated"),
    out: sorted.filter(({ standing }) => standing === "removed" || standing === "banned"),
  };
}

export function matching(pupils: ConsolePupil[], search: string): ConsolePupil[] {
  const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = fold(search.trim());
  return wanted ? pupils.filter(({ name }) => fold(name).includes(wanted)) : pupils;
}
