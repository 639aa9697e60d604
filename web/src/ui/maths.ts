export interface Stretch {
  /** As it was written, with any marks around it. */
  source: string;
  tex?: string;
  /** On a line of its own. */
  display?: boolean;
}

// A single $ is money.
const marked = /(\\\(.+?\\\)|\\\[.+?\\\]|\$\$.+?\$\$)/s;

/** A text cut into its words and its TeX. */
export function stretchesOf(text: string): Stretch[] {
  return text.split(marked).flatMap((source, place) => {
    if (place % 2 === 0) return source ? { source } : [];
    return { source, tex: source.slice(2, -2), display: source.startsWith("\\[") };
  });
}

export function hasMaths(text: string): boolean {
  return marked.test(text);
}

/** The text without the marks around its TeX, for a voice or a tooltip. */
export function withoutMarks(text: string): string {
  return stretchesOf(text)
    .map(({ source, tex }) => tex ?? source)
    .join("");
}
