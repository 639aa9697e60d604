import { expect, test } from "vitest";
import { lengthMs, stanceAt } from "./ghost.ts";

const ghost = { path: [0, 90, 0, 0, 80, 90, 0, 2, 160, 90, 0, 4, -900, 90, 0, 0] };

test("a ghost moves evenly between its samples, and faces where it goes", () => {
  expect(lengthMs(ghost)).toBe(300);
  const { at, facing, gait } = stanceAt(ghost, 150);
  expect(at.x).toBeCloseTo(1.2);
  expect([facing.x, gait]).toEqual([1, "gliding"]);
});

test("a ghost waits at the start, and does not slide back to land after a fall", () => {
  expect(stanceAt(ghost, -500)).toMatchObject({ at: { x: 0 }, velocity: { x: 0 } });
  expect(stanceAt(ghost, 250).at.x).toBeCloseTo(1.6);
});
