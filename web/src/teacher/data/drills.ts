import type { TFunction } from "i18next";

/** A drill stands in the library as a set whose id spells out its recipe. */
export function isDrill(set: string | undefined): set is `drill~${string}` {
  return set?.startsWith("drill~") ?? false;
}

/** The address of the page on which that drill is set up. */
export function drillPage(set: string, more: Record<string, string> = {}): string {
  const [, name, level = "", language = "", answers = "", seed = "", ...options] = set.split("~");
  const query = new URLSearchParams({ level, language, answers, seed, ...more });
  for (const [option = "", ...values] of options.map((each) => each.split("_"))) {
    query.set(option, values.join());
  }
  return `/teacher/drills/${name}?${query}`;
}

export function sizeOf(t: TFunction, set: string | undefined, count: number): string {
  return isDrill(set) ? t("drills:endless") : t("teacher:summary.questions", { count });
}
