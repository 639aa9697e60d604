/** Whether pasted text was only mended, so that a choice of its columns still holds. */
export function isCorrection(before: string, after: string): boolean {
  const lines = before.trim().split("\n");
  const kept = new Set(after.trim().split("\n"));
  return 2 * lines.filter((line) => kept.has(line)).length >= lines.length;
}
