import { expect, test } from "vitest";
import { byName, csvQuery } from "./format.ts";

test("only a locale with a decimal comma asks for semicolons", () => {
  expect(csvQuery("de-DE")).toEqual({ separator: ";" });
  expect(csvQuery("de-CH")).toEqual({});
  expect(csvQuery("en-GB")).toEqual({});
});

test("names sort as a register does, whatever their case or number", () => {
  const names = ["Sam 10", "Zoe", "bo", "Sam 2"].map((name) => ({ name }));
  expect(byName(names).map(({ name }) => name)).toEqual(["bo", "Sam 2", "Sam 10", "Zoe"]);
});
