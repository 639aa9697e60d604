import { expect, test } from "vitest";
import { hear, share } from "./desk.ts";

const question = (text) => ({ kind: "text", text, choices: [], correct: ["x"], doubts: [] });
const report = (id, state, texts, message) => ({
  id,
  state,
  questions: texts.map(question),
  message,
});
const texts = ({ drafts }) => drafts.map(({ text }) => text);
const waiting = { drafts: [], runs: [{ job: "j", taken: 0 }], endings: [] };

test("news heard again neither repeats a draft nor brings back a discarded one", () => {
  const first = report("j", "running", ["a", "b"]);
  const desk = hear(hear(waiting, first), first);
  expect(texts(desk)).toEqual(["a", "b"]);
  const done = hear(
    { ...desk, drafts: desk.drafts.slice(1) },
    report("j", "done", ["a", "b", "c"]),
  );
  expect([texts(done), done.runs, done.endings]).toEqual([["b", "c"], [], []]);
});

test("a job that is lost keeps what it wrote, and says why it ended", () => {
  const desk = hear(
    hear(waiting, report("j", "running", ["a"])),
    report("j", "failed", [], "Lost"),
  );
  expect(texts(desk)).toEqual(["a"]);
  expect(desk.endings).toEqual([{ job: "j", failed: true, message: "Lost" }]);
});

test("another like a draft comes straight after it", () => {
  const desk = hear(waiting, report("j", "done", ["a", "b"]));
  const runs = [{ job: "k", taken: 0, after: desk.drafts[0].id }];
  expect(texts(hear({ ...desk, runs }, report("k", "done", ["like a"])))).toEqual([
    "a",
    "like a",
    "b",
  ]);
});

test("the count is shared among the objects, and none goes without", () => {
  const counts = (count, items) => share(count, items).map((each) => each.count);
  expect(counts(10, [])).toEqual([10]);
  expect(counts(10, ["cup", "cat", "dog"])).toEqual([4, 3, 3]);
  expect(counts(2, ["cup", "cat", "dog"])).toEqual([1, 1, 1]);
});
