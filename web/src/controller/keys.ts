/** The letter on the choice at a position. */
export function letterOf(position: number): string {
  return String.fromCharCode(65 + position);
}

/** The position that a key picks among `count` choices: 1 or A is the first. */
export function positionOfKey(key: string, count: number): number | undefined {
  if (!/^[1-9a-z]$/i.test(key)) return undefined;
  const position = /\d/.test(key) ? Number(key) - 1 : key.toUpperCase().charCodeAt(0) - 65;
  return position < count ? position : undefined;
}
