import i18next from "i18next";

/** In the decimal units that download pages and most file managers show. */
export function formatBytes(bytes: number, locale = i18next.language): string {
  const large = bytes >= 999.5e6;
  return (large ? bytes / 1e9 : Math.max(1, bytes / 1e6)).toLocaleString(locale, {
    style: "unit",
    unit: large ? "gigabyte" : "megabyte",
    maximumFractionDigits: large ? 1 : 0,
  });
}

/** An estimate, rounded so that it claims no more than it knows. */
export function roughly(seconds: number): { unit: "seconds" | "minutes" | "hours"; count: number } {
  if (seconds <= 50) return { unit: "seconds", count: Math.ceil(seconds / 10) * 10 };
  if (seconds < 90 * 60) return { unit: "minutes", count: Math.round(seconds / 60) };
  return { unit: "hours", count: Math.round(seconds / 3600) };
}
