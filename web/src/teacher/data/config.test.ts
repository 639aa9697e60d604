import { expect, test } from "vitest";
import { asSent, filling, withKnockOns } from "./config.ts";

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

test("choosing no class clears it, and other changes leave it alone", () => {
  expect(JSON.stringify(asSent({ classId: undefined }))).toBe('{"classId":null}');
  expect(JSON.stringify(asSent({ minutes: 5 }))).toBe('{"minutes":5}');
});

test("a set is short only against a bell, and only if pupils may play together", () => {
  const lesson = { minutesFilled: 10, minutes: 25, pace: "automatic" };
  expect(filling(lesson).short).toBe(true);
  expect(filling({ ...lesson, minutes: 0 }).short).toBe(false);
  expect(filling({ ...lesson, oneScreen: true })).toBeUndefined();
});
