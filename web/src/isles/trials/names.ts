import type { TFunction } from "i18next";

/** A built-in course has a name. The pupils' own go by their number. */
export function nameOf(course: string, t: TFunction): string {
  return t([`trials:course.${course}`, "trials:made"], { number: course.replace(/\D/g, "") });
}
