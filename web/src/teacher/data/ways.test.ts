import { expect, test } from "vitest";
import { changesFor, wayOf, ways } from "./ways.ts";

const usual = { teamMode: "FFA", quizMode: "NORMAL", pace: "automatic", oneScreen: false };
const lengths = { minutes: 45, minutesSuggested: 10, minutesTurns: 15, minutesOneScreen: 25 };

test("each way is recognised once it is chosen, whatever the settings were", () => {
  const odd = { teamMode: "TEAM", quizMode: "BUZZ", pace: "led", oneScreen: true, ...lengths };
  expect(wayOf(odd)).toBeUndefined();
  expect(ways.map((way) => wayOf({ ...odd, ...changesFor(way, odd) }))).toEqual(ways);
});

test("each way brings the length that suits its pace, and a led one leaves it alone", () => {
  const minutes = ways.map((way) => changesFor(way, { ...usual, ...lengths }).minutes);
  expect(minutes).toEqual([10, undefined, 10, 15, 25]);
});

test("settings that a pace does not use have no bearing on the way", () => {
  expect(wayOf(usual)).toBe("review");
  expect(wayOf({ ...usual, oneScreen: true })).toBe("noDevices");
  expect(wayOf({ ...usual, pace: "led", quizMode: "BUZZ" })).toBe("discuss");
  expect(wayOf({ ...usual, quizMode: "BUZZ" })).toBeUndefined();
});
