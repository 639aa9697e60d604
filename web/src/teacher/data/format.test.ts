import { expect, test } from "vitest";
import { byName, csvLink } from "./format.ts";

test("only a locale with a decimal comma asks for semicolons", () => {
  expect(csvLink("/classes/1", "de-DE")).toBe("/api/v1/classes/1/answers.csv?separator=;");
  expect(csvLink("/classes/1", "de-CH")).toBe("/api/v1/classes/1/answers.csv");
  expect(csvLink("/classes/1", "en-GB")).toBe("/api/v1/classes/1/answers.csv");
});

test("names sort as a register does, whatever their case or number", () => {
  const names = ["Sam 10", "Zoe", "bo", "Sam 2"].map((name) => ({ name }));
  expect(byName(names).map(({ name }) => name)).toEqual(["bo", "Sam 2", "Sam 10", "Zoe"]);
});
