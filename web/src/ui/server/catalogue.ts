/**
 * The server's English, each sentence written as its format string, with its translation. There,
 * `{1}` carries over what filled the first hole, `{1*}` is another sentence of the catalogue, and
 * `{1?}` may be one. Users' own text is only ever in the first kind, so it is never translated.
 */
export type Catalogue = Record<string, string>;

interface Template {
  /** The text around the holes. */
  pieces: string[];
  translation: string;
}

export const formatHole = /\{(?::[^{}]*)?\}/;
export const translationHole = /\{(\d)([*?]?)\}/g;

// A template that ends in a hole could swallow a quotation after it, so it is tried last.
const isOpen = ({ pieces }: Template) => Number(pieces[pieces.length - 1] === "");
// Otherwise the one with the most text of its own is the likeliest source of a message.
const lengthOf = ({ pieces }: Template) => pieces.join("").length;

/** Every way to fill the holes, since what fills one may hold the words that follow it. */
function* fillings(text: string, [piece = "", ...rest]: string[]): Generator<string[]> {
  if (!text.startsWith(piece)) return;
  const after = text.slice(piece.length);
  if (rest.length === 0) {
    if (after === "") yield [];
    return;
  }
  for (let end = 0; end <= after.length; end++) {
    for (const others of fillings(after.slice(end), rest)) yield [after.slice(0, end), ...others];
  }
}

/** Returns a function that translates a message, or gives nothing if it does not know it. */
export function translatorOf(catalogue: Catalogue): (message: string) => string | undefined {
  const templates: Template[] = Object.entries(catalogue)
    .map(([format, translation]) => ({ pieces: format.split(formatHole), translation }))
    .sort((one, other) => isOpen(one) - isOpen(other) || lengthOf(other) - lengthOf(one));

  function fill(translation: string, holes: string[]): string | undefined {
    let whole = true;
    const text = translation.replace(translationHole, (_, number: string, kind: string) => {
      const content = holes[Number(number) - 1] ?? "";
      const inner = kind && content ? translate(content) : content;
      if (inner === undefined && kind === "*") whole = false;
      return inner ?? content;
    });
    return whole ? text : undefined;
  }

  function translate(message: string): string | undefined {
    for (const { pieces, translation } of templates) {
      if (!pieces.every((piece) => message.includes(piece))) continue;
      for (const holes of fillings(message, pieces)) {
        const text = fill(translation, holes);
        if (text !== undefined) return text;
      }
    }
    return undefined;
  }

  return translate;
}
