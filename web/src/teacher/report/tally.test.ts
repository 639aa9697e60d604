import { expect, test } from "vitest";
import { groupAnswers, tally } from "./tally.ts";

const answers = [
  { seat: 0, question: 0, right: false },
  { seat: 1, question: 0, right: true },
  { seat: 0, question: 0, right: true },
];

test("a question dealt twice counts both of a pupil's answers", () => {
  expect(tally(groupAnswers(answers, "seat")(0))).toEqual({ right: 1, count: 2, share: 0.5 });
});

test("a question that nobody answered has no share, and not a share of nought", () => {
  expect(tally(groupAnswers(answers, "question")(1)).share).toBeUndefined();
});
