import { expect, test } from "vitest";
import { languageOf, localVoice, sayable } from "./voice.ts";

const network = { lang: "en-GB", localService: false, default: true };
const french = { lang: "fr-FR", localService: true, default: true };
const english = { lang: "en-US", localService: true, default: false };

test("a network voice is never used, even if it is the only one", () => {
  expect(localVoice([network], ["en-GB"])).toBeUndefined();
  expect(localVoice([network, french], ["en-GB"])).toBe(french);
});

test("a voice of the device's language comes first", () => {
  expect(localVoice([french, network, english], ["en-GB"])).toBe(english);
});

test("the question's language comes before the device's, if it has a voice", () => {
  expect(localVoice([english, french], ["fr", "en-US"])).toBe(french);
  expect(localVoice([french, english], ["de", "en-US"])).toBe(english);
});

test.each([
  ["Quelle est la capitale de l’Australie ?\nA: Sydney\nB: Canberra", "en", "fr"],
  ["¿Cuántas patas tiene una araña?\nA: 6\nB: 8", "en", "es"],
  ["Welches Tier legt keine Eier?\nA: Huhn\nB: Katze", "fr", "de"],
  ["ما عاصمة مصر؟", "en", "ar"],
  ["What is the capital of Argentina?\nA: Buenos Aires\nB: La Paz", "ar", "en"],
  ["7 × 8 = ?\nA: 54\nB: 56", "fr", undefined],
  ["Buenos Aires", "en", undefined],
])("%j, where %s is expected, is in %s", (text, expected, language) => {
  expect(languageOf(text, expected)).toBe(language);
});

test("fractions and signs in TeX are given to a voice as it can say them", () => {
  expect(sayable(String.raw`1\dfrac{1}{2} \times \dfrac{\square}{4} = 0{,}5\%`)).toBe(
    "1 1/2 ×  ?/4 = 0,5%",
  );
});
