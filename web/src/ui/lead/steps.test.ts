import { expect, test } from "vitest";
import { stepsIn } from "./steps.ts";

const names = (step, led = {}, view = {}) =>
  stepsIn({ quiz: step && { step }, led: { step: 4, number: 2, count: 3, ...led }, ...view }).map(
    ({ name }) => name,
  );

test("Next is named for what it will do", () => {
  expect(names("open")).toEqual(["chart"]);
  expect(names("counted", { canAskAgain: true })).toEqual(["reopen", "again", "key"]);
  expect(names("revealed", { hasEarlier: true })).toEqual(["earlier", "question"]);
  expect(names("revealed", { movesNext: true })).toEqual(["moves"]);
  expect(names("revealed", { number: 3 })).toEqual(["finish"]);
  expect(names(undefined)).toEqual(["skipMoves"]);
  expect(names(undefined, { stand: {} })).toEqual(["begin"]);
  expect(names("open", {}, { paused: "restart" })).toEqual(["resume"]);
});

test("nothing is led during a mini-game, or at another pace", () => {
  expect(names(undefined, {}, { isle: {} })).toEqual([]);
  expect(stepsIn({ quiz: { step: "open" } })).toEqual([]);
});
