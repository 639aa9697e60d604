import type { Phrase } from "../../api/protocol.ts";

/**
 * The translation of each of the server's keys. A key is English, with `{}` for each of its parts.
 * A translation numbers them, as `{1}`, since it may need them in another order.
 */
export type Catalogue = Record<string, string>;

/** Users' own text is a part with no key, so it is never translated. */
export function translate({ key, parts }: Phrase, catalogue: Catalogue): string {
  const said = parts.map((part) => (typeof part === "string" ? part : translate(part, catalogue)));
  const translation = catalogue[key];
  return typeof translation === "string"
    ? translation.replace(/\{(\d)\}/g, (_, number) => said[number - 1] ?? "")
    : key.replace(/\{\}/g, (hole) => said.shift() ?? hole);
}
