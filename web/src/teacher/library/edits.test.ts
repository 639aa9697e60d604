import { expect, test } from "vitest";
import { isEmpty, shownWith, unsent, withEdit } from "./edits.ts";
import { answersFor, asWritten, blankQuestion, wordingOf } from "./wording.ts";

const asking = (text) => ({ ...blankQuestion("choice"), text });
const none = { editor: "me", entries: [] };
const set = {
  title: "Set",
  tags: [],
  entries: ["a", "b", "c"].map((id) => ({ id, question: asking(id) })),
};
const texts = (edits) => shownWith(set, edits).entries.map(({ question }) => question.text);

test("typing in a new question stays one edit, in its place and from its first revision", () => {
  let edits = withEdit(none, { id: "n", seen: 0, after: "a", question: asking("") });
  edits = withEdit(edits, { id: "n", seen: 7, question: asking("new") });
  expect(edits.entries).toEqual([{ id: "n", seen: 0, after: "a", question: asking("new") }]);
  expect(texts(edits)).toEqual(["a", "new", "b", "c"]);
});

test("moves and removals show before they are saved", () => {
  const moved = withEdit(none, { id: "c", seen: 0, after: "", question: asking("c") });
  expect(texts(withEdit(moved, { id: "a", seen: 0 }))).toEqual(["c", "b"]);
});

test("what is typed while a save is on its way is still to be sent", () => {
  const sent = { ...withEdit(none, { id: "a", seen: 0, question: asking("one") }), title: "T" };
  expect(isEmpty(unsent(sent, sent))).toBe(true);
  const later = unsent(withEdit(sent, { id: "a", seen: 0, question: asking("two") }), sent);
  expect([later.title, texts(later)]).toEqual([undefined, ["two", "b", "c"]]);
});

test("one marked blank choice comes back as one", () => {
  const answers = answersFor("choice", [{ text: "", right: true }]);
  const wording = { ...wordingOf(asking("")), answers };
  expect(wordingOf(asWritten(wording)).answers).toEqual(answers);
});
