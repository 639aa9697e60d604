import { expect, test } from "vitest";
import { shownWith } from "../../library/edits.ts";
import { inverse, withoutRepeats } from "./revision.ts";

const question = (text, ...correct) => ({ text, correct });

test("dropped neighbours come back in their places", () => {
  const entries = ["a", "b", "c", "d"].map((id) => ({ id, question: question(id) }));
  const edits = [{ id: "a" }, { id: "b" }, { id: "d", question: question("D") }];
  edits.push({ id: "e", question: question("e") });
  const after = shownWith({ entries }, { entries: edits });
  const back = shownWith(after, { entries: inverse(entries, edits, 1) });
  expect(back.entries).toMatchObject(entries);
});

test("a repeat has the same words and key, whatever its capitals and spaces", () => {
  const had = [question("Which is a mammal?", "Bat")];
  const other = question("Which is a mammal?", "Whale");
  const fresh = [question("which  is a mammal? ", "bat"), other, { ...other }];
  expect(withoutRepeats(fresh, had)).toEqual([other]);
});
