import { expect, test } from "vitest";
import { pathThrough, sharesOf } from "./line.ts";

test("a lesson that a pupil missed is a gap in their line, and not a nought", () => {
  const lesson = (pupil, right) => ({ pupils: [{ pupil, first: { right, answered: 4 } }] });
  const shares = sharesOf([lesson(1, 0), lesson(1, 2), lesson(2, 4), lesson(1, 4)], 1);
  expect(shares).toEqual([0, 0.5, undefined, 1]);
  const points = shares.map((y, x) => (y === undefined ? undefined : { x, y }));
  expect(pathThrough(points)).toBe("M0 0L1 0.5M3 1");
});
