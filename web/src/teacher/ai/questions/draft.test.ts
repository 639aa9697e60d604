import { expect, test } from "vitest";
import { draftOf, questionOf, withSuggestion } from "./draft.ts";

const planet = {
  kind: "choice",
  text: "Which planet is nearest the Sun?",
  choices: ["Venus", "Mercury", "Mars"],
  correct: ["Venus"],
  explanation: "Venus is the hottest.",
};
const typed = { ...planet, kind: "number", choices: [], correct: ["41", "41.0"] };
const draft = (fields = {}) => draftOf("a", { ...planet, doubts: [], ...fields });

test("a draft that is left alone gives back its question, of any kind", () => {
  const multi = { ...planet, kind: "multi", correct: ["Venus", "Mars"] };
  for (const question of [planet, typed, multi, { ...typed, kind: "text", ignoreAccents: true }]) {
    expect(questionOf(draft(question))).toEqual(question);
  }
});

test("only a question with no doubts starts ticked", () => {
  expect([draft().ticked, draft({ doubts: ["long-key"] }).ticked]).toEqual([true, false]);
});

test("the key follows its choice as that is retyped, and blank choices fall away", () => {
  const edited = draft();
  edited.answers[0].text = " Mercury! ";
  edited.answers[1].text = " ";
  expect(questionOf(edited)).toMatchObject({
    choices: ["Mercury!", "Mars"],
    correct: ["Mercury!"],
  });
});

test("taking the suggestion moves the key and drops the old key's explanation", () => {
  const taken = withSuggestion(draft({ doubts: ["wrong-key"], suggested: ["Mercury"] }));
  expect(questionOf(taken)).toEqual({ ...planet, correct: ["Mercury"], explanation: "" });
  expect(taken).toMatchObject({ doubts: [], ticked: true });
});

test("taking the suggestion settles no doubt but those about the key", () => {
  const taken = withSuggestion(draft({ doubts: ["wrong-key", "gives-away"], suggested: ["Mars"] }));
  expect(taken).toMatchObject({ doubts: ["gives-away"], ticked: false });
});

test("a suggestion that is no choice takes the place of the old key", () => {
  expect(questionOf(withSuggestion(draft({ suggested: ["Earth"] })))).toMatchObject({
    choices: ["Earth", "Mercury", "Mars"],
    correct: ["Earth"],
  });
  expect(questionOf(withSuggestion(draft({ ...typed, suggested: ["42"] })))).toMatchObject({
    choices: [],
    correct: ["42"],
  });
});
