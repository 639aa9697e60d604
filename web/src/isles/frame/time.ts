/** Minutes, seconds and hundredths, which are never rounded up: 3,889 ms is 0:03.88. */
export function clockTime(ms: number): string {
  const twoDigits = (part: number) => `${Math.floor(part)}`.padStart(2, "0");
  return `${Math.floor(ms / 60_000)}:${twoDigits((ms / 1000) % 60)}.${twoDigits((ms / 10) % 100)}`;
}
