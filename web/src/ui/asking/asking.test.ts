import { expect, test } from "vitest";
import { nextUnfilled, unfilled, withChoice } from "./arranging.ts";
import { erasing, lettersFor, moving, typing } from "./keypad.ts";

test("an item of an order changes places, and a match may use a choice twice", () => {
  expect(withChoice("order", [0, 1, 2], 0, 2)).toEqual([2, 1, 0]);
  expect(withChoice("order", [0, unfilled, unfilled], 1, 0)).toEqual([unfilled, 0, unfilled]);
  expect(withChoice("match", [0, unfilled, 2], 1, 0)).toEqual([0, 0, 2]);
});

test("the next part to fill is found going round", () => {
  expect(nextUnfilled([unfilled, 0, unfilled], 1)).toBe(2);
  expect(nextUnfilled([unfilled, 0, 1], 2)).toBe(0);
  expect(nextUnfilled([2, 0, 1])).toBeUndefined();
});

test.each([
  ["Expand \\(3p(q + \\frac{r}{2})\\)", "pqrxy"],
  ["It is time to simplify 2uv + 3t.", "uvtxy"],
  ["What's the area, in terms of r?", "rxyab"],
  ["بسّط \\(2k + k\\)", "kxyab"],
])("the keypad offers the letters of %s", (question, letters) => {
  expect(lettersFor(question).join("")).toBe(letters);
});

test("keys act at the caret, and stop at the ends", () => {
  const presses = [erasing, typing("3"), typing("x"), moving(1), moving(-1), typing("("), erasing];
  const line = presses.reduce((each, press) => press(each), { text: "", start: 0, end: 0 });
  expect(line).toEqual({ text: "3x", start: 1, end: 1 });
  expect(erasing({ text: "3x+1", start: 1, end: 3 }).text).toBe("31");
});
