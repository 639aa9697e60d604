/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` would. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
