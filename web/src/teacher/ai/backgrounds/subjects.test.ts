import { expect, test } from "vitest";
import ar from "../ar.json" with { type: "json" };
import en from "../en.json" with { type: "json" };
import fr from "../fr.json" with { type: "json" };
import { subjectOf } from "./subjects.ts";

test.each([
  [["Year 5 FRACTIONS, week 2"], en, "maths"],
  [["Tuesday", "Planets"], en, "space"],
  [["Rivers in Roman history"], en, "history"],
  [["Geometrie"], fr, "maths"],
  [["اختبار الكيمياء"], ar, "chemistry"],
  [["Party quiz", "General knowledge", ""], en, undefined],
])("%s suggests its subject, by whole words", (titles, texts, subject) => {
  expect(subjectOf(titles, (each) => texts.backgrounds.words[each])).toBe(subject);
});
