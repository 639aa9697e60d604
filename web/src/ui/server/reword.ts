import i18next from "i18next";
import type { LessonQuestions, Phrase } from "../../api/protocol.ts";
import type { Texts } from "../language.ts";
import { type Catalogue, translate } from "./catalogue.ts";

const catalogues = import.meta.glob<{ default: Catalogue }>("./{fr,es,ar}.json");

/** The `server` namespace, so that a catalogue arrives with the rest of its language. */
export const serverTexts: Texts = { en: {}, others: catalogues };

/** The server's words in the page's language. */
export function reword(phrase: Phrase): string {
  const catalogue: Catalogue = i18next.getResourceBundle(i18next.language, "server") ?? {};
  return translate(phrase, catalogue);
}

/** The same for a text that comes with the program, such as a built-in set's description. */
export function rewordContent(key: string): string {
  return reword({ key, parts: [] });
}

/** An error or a job. One that never reached the server has a message with no phrase. */
interface Message {
  message?: string;
  messagePhrase?: Phrase;
}

export function messageOf({ message = "", messagePhrase }: Message): string {
  return messagePhrase ? reword(messagePhrase) : message;
}

/** For a page that seldom shows the server's words, and so fetches them only when it must. */
export async function fetchAndReword(message: Message): Promise<string> {
  const { language } = i18next;
  const loaded = await catalogues[`./${language}.json`]?.().catch(console.warn);
  if (loaded) i18next.addResourceBundle(language, "server", loaded.default);
  return messageOf(message);
}

/** The name of a set or board. A teacher's own stays as it is, even if a built-in one shares it. */
export function rewordName(name: string, own: boolean): string {
  return own ? name : rewordContent(name);
}

/** A teacher's set has a number for its id, and a built-in one has a name. */
export function isBuiltIn(id: string): boolean {
  return /\D/.test(id);
}

export function titleOf({ title, set = "" }: Pick<LessonQuestions, "title" | "set">): string {
  return rewordName(title, !isBuiltIn(set));
}
