/** Minutes, seconds and hundredths, which are never rounded up: 45 ms is 00:00:04. */
export function clockTime(ms: number): string {
  return [ms / 60_000, (ms / 1000) % 60, (ms / 10) % 100]
    .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
    .join(":");
}
