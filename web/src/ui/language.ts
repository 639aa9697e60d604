import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { prefer, preference } from "./preferences.ts";

/** Each is named in its own words. */
export const languages = { en: "English", fr: "Français", es: "Español", ar: "العربية" };

export type Language = keyof typeof languages;

/** One namespace: its English, and a way to fetch each translation, by its file's path. */
export interface Texts {
  en: object;
  others: Record<string, () => Promise<unknown>>;
}

let namespaces: Record<string, Texts> = {};
let wanted: Language = "en";

/** The first of these tags that the pages speak. */
export function bestOf(tags: readonly (string | undefined)[]): Language {
  const codes = tags.map((tag) => tag?.split("-")[0]?.toLowerCase() ?? "");
  return (codes.find((code) => Object.keys(languages).includes(code)) ?? "en") as Language;
}

/** The language in which numbers are typed here: the device's, unless another was chosen. */
export function typingLanguage(): string {
  const chosen = preference("language");
  return chosen && chosen !== bestOf(navigator.languages) ? chosen : navigator.language;
}

async function speak(language: Language): Promise<void> {
  wanted = language;
  const loading = Object.entries(namespaces).map(async ([name, { others }]) => {
    const load = Object.entries(others).find(([path]) => path.endsWith(`/${language}.json`))?.[1];
    const texts = (await load?.()) as { default: object } | undefined;
    if (texts) i18next.addResourceBundle(language, name, texts.default);
  });
  await Promise.all(loading);
  if (wanted !== language) return;
  await i18next.changeLanguage(language);
  Object.assign(document.documentElement, { lang: language, dir: i18next.dir() });
}

/** If the translation cannot be fetched, the page stays as it is and the next one tries again. */
export async function chooseLanguage(language: Language): Promise<void> {
  prefer("language", language);
  await speak(language).catch(console.warn);
}

/** Adds the namespaces of a part of the page that is loaded later. */
export async function addTexts(texts: Record<string, Texts>): Promise<void> {
  namespaces = { ...namespaces, ...texts };
  for (const [name, { en }] of Object.entries(texts)) i18next.addResourceBundle("en", name, en);
  await speak(wanted).catch(console.warn);
}

/** Resolves once the page can be drawn: in the language chosen here, or else the browser's. */
export async function startTranslating(texts: Record<string, Texts>): Promise<void> {
  namespaces = texts;
  const en = Object.fromEntries(Object.entries(texts).map(([name, each]) => [name, each.en]));
  await i18next.use(initReactI18next).init({
    lng: "en",
    fallbackLng: "en",
    resources: { en },
    defaultNS: "common",
    initAsync: false,
    // React escapes text itself. Values are never read as templates, whatever a pupil's name holds.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  await speak(bestOf([preference("language"), ...navigator.languages])).catch(console.warn);
}
