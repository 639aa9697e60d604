import { expect, test } from "vitest";
import { byReach, groupAnswers, mostMet, players, shareOf } from "./tally.ts";

const answers = [
  { seat: 0, question: 2, right: false },
  { seat: 1, question: 2, right: true },
  { seat: 0, question: 2, right: true },
];

test("a question dealt twice keeps both of a pupil's answers, in order", () => {
  expect(groupAnswers(answers, "seat")(0).map(({ right }) => right)).toEqual([false, true]);
});

test("a question that nobody answered has no share, and not a share of nought", () => {
  expect(shareOf({ answered: 0, right: 0 })).toBeUndefined();
  expect(shareOf({ answered: 2, right: 0 })).toBe(0);
});

test("unreached questions are folded away with their numbers, but never a void one", () => {
  const questions = [{ voided: false }, { voided: true }, { voided: false }];
  const { reached, unreached } = byReach({ questions, answers, pupils: [] });
  expect([reached, unreached].map((list) => list.map(({ id }) => id))).toEqual([[1, 2], [0]]);
});

test("a removed pupil stays in the report only if they answered", () => {
  const pupils = [
    { seat: 0, name: "A", standing: "removed" },
    { seat: 2, name: "B", standing: "removed" },
    { seat: 3, name: "C", standing: "seated" },
  ];
  expect(players({ pupils, answers }).map(({ name }) => name)).toEqual(["A", "C"]);
});

test("a long list keeps its most-met and void questions, in the set's order", () => {
  const entries = [5, 1, 30, 0].map((answered, id) => ({
    id,
    first: { answered },
    voided: id === 3,
  }));
  expect(mostMet(entries, 2).map(({ id }) => id)).toEqual([0, 2, 3]);
});
