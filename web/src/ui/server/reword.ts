import i18next from "i18next";
import type { LessonQuestions } from "../../api/protocol.ts";
import { isolate } from "../isolate.ts";
import type { Texts } from "../language.ts";
import { type Catalogue, translatorOf } from "./catalogue.ts";

const catalogues = import.meta.glob<{ default: Catalogue }>("./{fr,es,ar}.json");
const translators = new Map<string, ReturnType<typeof translatorOf>>();

/** The `server` namespace, so that a catalogue arrives with the rest of its language. */
export const serverTexts: Texts = { en: {}, others: catalogues };

/** The server's words in the page's language. What the catalogue lacks stays in English. */
export function reword(message = ""): string {
  const { language } = i18next;
  const catalogue: Catalogue | undefined = i18next.getResourceBundle(language, "server");
  if (!catalogue || !message) return message;
  if (!translators.has(language)) translators.set(language, translatorOf(catalogue));
  const english = i18next.dir() === "rtl" ? isolate(message) : message;
  return translators.get(language)?.(message) ?? english;
}

/** For a page that seldom shows the server's words, and so fetches them only when it must. */
export async function fetchAndReword(message: string): Promise<string> {
  const { language } = i18next;
  const loaded = await catalogues[`./${language}.json`]?.().catch(console.warn);
  if (loaded) i18next.addResourceBundle(language, "server", loaded.default);
  return reword(message);
}

/** The name of a set or board. A teacher's own stays as it is, even if a built-in one shares it. */
export function rewordName(name: string, own: boolean): string {
  return own ? name : reword(name);
}

/** A teacher's set has a number for its id, and a built-in one has a name. */
export function isBuiltIn(id: string): boolean {
  return /\D/.test(id);
}

export function titleOf({ title, set = "" }: LessonQuestions): string {
  return rewordName(title, !isBuiltIn(set));
}
