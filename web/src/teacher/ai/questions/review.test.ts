import { expect, test } from "vitest";
import { changesIn, hearCheck, revisionOf } from "./review.ts";
import { revised } from "./revision.ts";

const questions = ["a", "b", "c", "d"].map((text) => ({
  kind: "text",
  text,
  choices: [],
  correct: ["x"],
  explanation: "",
}));
const checked = questions.map((each, place) => ({ ...each, doubts: place ? ["unsure"] : [] }));
const begun = { job: "j", lesson: { title: "T", questions }, checked: 0, drafts: [] };

test("a check changes nothing until the teacher does", () => {
  const review = hearCheck(begun, { id: "j", state: "done", questions: checked });
  expect(review.drafts.map(({ id }) => id)).toEqual(["1", "2", "3"]);
  expect([changesIn(review), revised(questions, revisionOf(review))]).toEqual([0, questions]);
});

test("edits and drops made during a check survive its later news and its loss", () => {
  let review = hearCheck(begun, { id: "j", state: "running", questions: checked.slice(0, 2) });
  review.drafts[0].ticked = false;
  review = hearCheck(review, { id: "j", state: "running", questions: checked.slice(0, 3) });
  Object.assign(review.drafts[1], { text: "c!", edited: true });
  review = hearCheck(review, { id: "j", state: "failed", questions: [] });
  expect([review.checked, changesIn(review)]).toEqual([3, 2]);
  expect(revised(questions, revisionOf(review)).map(({ text }) => text)).toEqual(["a", "c!", "d"]);
});
