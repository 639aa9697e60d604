import { expect, test } from "vitest";
import { withKnockOns } from "./config.ts";

const config = { quizMode: "NORMAL", timeLimit: 0, numberOfPlayers: 4, teams: [0, 0, 1, 1, 0, 1] };

test("leaving an untimed Normal brings a time limit along", () => {
  expect(withKnockOns(config, { quizMode: "BUZZ" })).toEqual({ quizMode: "BUZZ", timeLimit: 30 });
});

test("a time limit that the teacher chose is left alone", () => {
  const timed = { ...config, timeLimit: 10 };
  expect(withKnockOns(timed, { quizMode: "BUZZ" })).toEqual({ quizMode: "BUZZ" });
});

test("teams alternate again only if fewer crews would leave one empty", () => {
  expect(withKnockOns(config, { numberOfPlayers: 3 }).teams).toBeUndefined();
  expect(withKnockOns(config, { numberOfPlayers: 2 }).teams).toEqual([0, 1, 0, 1, 0, 1]);
});
