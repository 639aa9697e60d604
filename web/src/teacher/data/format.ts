import i18next from "i18next";

/**
 * A time in seconds since 1970, in the page's language as the teacher's country writes it. Its
 * digits are Latin, as all the others on the page are.
 */
export function formatDate(seconds: number, options: Intl.DateTimeFormatOptions): string {
  const { language } = i18next;
  const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;
  return new Date(seconds * 1000).toLocaleString(locale, { numberingSystem: "latn", ...options });
}

/** Where a decimal is written with a comma, spreadsheets expect semicolons between cells. */
export function csvQuery(locale = navigator.language): { separator?: string } {
  const parts = new Intl.NumberFormat(locale).formatToParts(0.5);
  const comma = parts.some(({ type, value }) => type === "decimal" && value === ",");
  return comma ? { separator: ";" } : {};
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** The server lists pupils as they came, and a teacher looks for them by name. */
export function byName<Named extends { name: string }>(list: Named[]): Named[] {
  return [...list].sort((a, b) => collator.compare(a.name, b.name));
}
