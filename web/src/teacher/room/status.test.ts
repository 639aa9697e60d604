import { expect, test } from "vitest";
import { isTimed, whatIsOn } from "./status.ts";

const together = { pace: "together", phase: "quiz" };
const crews = (answers) => [
  { answers: 4, expected: 4 },
  { answers, expected: 6 },
];

test("a sprint counts every crew's scored answers, and is practice once they are in", () => {
  const view = (answers) => ({ ...together, sprint: { crews: crews(answers) } });
  expect(whatIsOn(view(1))).toEqual({ key: "sprint", answers: 5, expected: 10 });
  expect(whatIsOn(view(6)).key).toBe("practice");
});

test("at the together pace it is never one crew's turn", () => {
  expect(whatIsOn({ pace: "together", phase: "tile-action", turn: 2 })).toEqual({ key: "moves" });
  expect(whatIsOn({ pace: "turns", phase: "tile-action", turn: 2 }).who).toBe(2);
});

test("time cannot be added to an untimed or revealed question", () => {
  expect(isTimed({ quiz: { step: "open", timer: {} } })).toBe(true);
  expect(isTimed({ quiz: { step: "open" } })).toBe(false);
  expect(isTimed({ quiz: { step: "revealed", timer: {} } })).toBe(false);
});
