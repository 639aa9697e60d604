import { expect, test } from "vitest";
import { cleanCode, codeInPath } from "./code.ts";

test.each(["abcdef", " ABC DEF ", "abc-def", "ＡＢＣＤＥＦ"])("%j is the code ABCDEF", (typed) => {
  expect(cleanCode(typed)).toBe("ABCDEF");
});

test.each([
  ["/", ""],
  ["/join/", ""],
  ["/join/abcdef/", "ABCDEF"],
  ["/join/abc%20def", "ABCDEF"],
  ["/join/%", ""],
])("the address %s holds the code %j", (path, code) => {
  expect(codeInPath(path)).toBe(code);
});
