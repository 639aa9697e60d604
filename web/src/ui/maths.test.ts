import { expect, test } from "vitest";
import { stretchesOf, withoutMarks } from "./maths.ts";

test("TeX is found between its three kinds of mark, and money is left alone", () => {
  const found = stretchesOf(String.raw`Is \(x^2\) or $$y$$ or \[z\] worth $5 or $6?`);
  expect(found.flatMap(({ tex }) => tex ?? [])).toEqual(["x^2", "y", "z"]);
  expect(found.at(-1)).toEqual({ source: " worth $5 or $6?" });
  expect(found.filter(({ display }) => display)).toHaveLength(1);
});

test("a mark that is never closed is text", () => {
  expect(withoutMarks(String.raw`\(a\) and \(b`)).toBe(String.raw`a and \(b`);
});
