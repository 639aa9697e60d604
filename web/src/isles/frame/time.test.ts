import { expect, test } from "vitest";
import { clockTime } from "./time.ts";

test("a time reads as minutes, seconds and whole hundredths", () => {
  expect([45, 3889, 59_999, 83_450].map(clockTime)).toEqual([
    "0:00.04",
    "0:03.88",
    "0:59.99",
    "1:23.45",
  ]);
});
