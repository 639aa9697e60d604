import { expect, test } from "vitest";
import { clockTime } from "./time.ts";

test("a time reads as minutes, seconds and whole hundredths", () => {
  expect([45, 59_999, 83_450].map(clockTime)).toEqual(["00:00:04", "00:59:99", "01:23:45"]);
});
