import { expect, test } from "vitest";
import { positionOfKey } from "./keys.ts";

test("a number or a letter of either case picks its choice", () => {
  expect(["1", "a", "A", "4", "d"].map((key) => positionOfKey(key, 4))).toEqual([0, 0, 0, 3, 3]);
});

test.each(["0", "5", "e", "Alt", "Backspace", " "])("%j picks none of four choices", (key) => {
  expect(positionOfKey(key, 4)).toBeUndefined();
});
