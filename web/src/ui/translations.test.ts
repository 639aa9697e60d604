import { createInstance } from "i18next";
import { describe, expect, test } from "vitest";

const files = import.meta.glob("../**/{en,fr,es,ar}.json", { eager: true, import: "default" });
const folders = Object.keys(files)
  .filter((path) => path.endsWith("/en.json"))
  .map((path) => path.slice(0, -"en.json".length));
const counts = [0, 1, 2, 3, 11, 100];
const plural = /(_ordinal)?_(zero|one|two|few|many|other)$/;

function flatten(texts, prefix = "") {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** A key with its context, which all of its plural forms share. */
const stemOf = (key) => key.replace(plural, "");
const placeholdersOf = (text) => [...new Set(text.match(/{{.*?}}/g))].sort();
const isCount = (placeholder) => /^{{count\b/.test(placeholder);

/** Every way in which a page can ask for one of these texts. */
function requestsFor(entries) {
  return entries.flatMap(([full, text]) => {
    const [key, ...rest] = stemOf(full).split("_");
    const options = { context: rest.join("_"), ordinal: full.includes("_ordinal") };
    const counted = plural.test(full) || placeholdersOf(text).some(isCount);
    return (counted ? counts : [undefined]).map((count) => [key, { ...options, count }]);
  });
}

async function lookUpIn(lng, translation) {
  const instance = createInstance();
  await instance.init({ lng, fallbackLng: false, resources: { [lng]: { translation } } });
  return (key, options) => {
    const found = instance.t(key, { ...options, returnDetails: true, skipInterpolation: true });
    return { exists: instance.exists(key, options), key: found.exactUsedKey, text: found.res };
  };
}

test("every face's texts are found", () => {
  expect(folders.length).toBeGreaterThanOrEqual(6);
});

describe.each(folders.flatMap((folder) => ["fr", "es", "ar"].map((each) => [folder, each])))(
  "%s%s.json",
  (folder, language) => {
    const english = files[`${folder}en.json`];
    const translated = files[`${folder}${language}.json`] ?? {};

    test("answers every request as English does, with the same placeholders", async () => {
      const inEnglish = await lookUpIn("en", english);
      const inLanguage = await lookUpIn(language, translated);
      const needed = (text) => placeholdersOf(text).filter((each) => !isCount(each));
      const faults = requestsFor(flatten(english)).flatMap(([key, options]) => {
        const source = inEnglish(key, options);
        const found = inLanguage(key, options);
        const name = `${source.key} (${options.count})`;
        if (!found.exists || !found.text.trim()) return `${name} is missing`;
        if (stemOf(found.key) !== stemOf(source.key)) return `${name} gives ${found.key}`;
        if (source.key.endsWith("_zero") && found.key !== source.key) return `${name} lacks zero`;
        // French counts 0 as singular, so its text for 0 answers to the English for 1.
        const singular = found.key.endsWith("_one") && !options.ordinal;
        const model = singular ? inEnglish(key, { ...options, count: 1 }) : source;
        // A dual may say "two" in a word, but any other form must keep the figure.
        const worded = /_(zero|one|two)$/.test(found.key) || !model.text.includes("{{count");
        if (!worded && !found.text.includes("{{count")) return `${name} drops its count`;
        return `${needed(found.text)}` === `${needed(model.text)}` ? [] : `${name}: ${found.text}`;
      });
      expect([...new Set(faults)]).toEqual([]);
    });

    test("has no key or placeholder that English lacks", () => {
      const known = new Map();
      for (const [key, text] of flatten(english)) {
        known.set(stemOf(key), [...(known.get(stemOf(key)) ?? []), ...placeholdersOf(text)]);
      }
      const strays = flatten(translated).filter(([key, text]) => {
        const allowed = known.get(stemOf(key));
        return !allowed || placeholdersOf(text).some((each) => !allowed.includes(each));
      });
      expect(strays).toEqual([]);
    });
  },
);
