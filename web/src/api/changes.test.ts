import { expect, test } from "vitest";
import { viewAfter } from "./changes.ts";

const before = {
  round: 1,
  beat: { remainingMs: 5 },
  me: { streak: 2, marked: [{ card: 0 }, { card: 1 }] },
  isle: { results: [0, 1] },
  crews: [{ points: 0 }],
};

test("fields merge, null removes one, and a number in a list of objects is an old position", () => {
  const kept = structuredClone(before);
  const changes = {
    beat: null,
    bell: { remainingMs: 9 },
    me: { marked: [1, { card: 2 }] },
    isle: { results: [1, 1, 0] },
  };
  const after = viewAfter(before, { changes });
  expect(after).toStrictEqual({
    round: 1,
    bell: { remainingMs: 9 },
    me: { streak: 2, marked: [{ card: 1 }, { card: 2 }] },
    isle: { results: [1, 1, 0] },
    crews: [{ points: 0 }],
  });
  expect(after.crews).toBe(before.crews);
  expect(before).toEqual(kept);
});

test("a whole view replaces all that came before", () => {
  expect(viewAfter(before, { view: { round: 2 } })).toStrictEqual({ round: 2 });
});
