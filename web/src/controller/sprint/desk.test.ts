import { expect, test } from "vitest";
import { clearDesk, follow, goOn, withAnswer, withRefusal } from "./desk.ts";

const practice = (card) => ({ card, scored: false, question: {} });
const scored = (card) => ({ ...practice(card), scored: true });
const mark = (card, right) => ({ card, question: { mine: { right } } });
const shown = ({ showing }) => showing && `${showing.step} ${showing.card.card}`;
const answer = (desk) => withAnswer(desk, desk.showing.card, { picked: [0], typed: "" });

function room(hand, { marked = [], queued = [], id = 1, ...view } = {}) {
  return {
    queue: queued.map((card) => ({ move: { type: "answer-card", card } })),
    update: { view: { me: { crew: 0, marked }, sprint: hand && { id, hand }, ...view } },
  };
}

/** Answers cards 1 to 3 while no news comes, and is left reading card 4. */
function stalled() {
  const hand = [1, 2, 3, 4, 5].map(practice);
  let desk = follow(clearDesk, room(hand));
  for (const queued of [[1], [1, 2], [1, 2, 3]]) desk = goOn(answer(desk), room(hand, { queued }));
  return desk;
}

test("the card being read stays through updates and a pause, until a new round", () => {
  let desk = follow(clearDesk, room([practice(1), practice(2)]));
  desk = follow(desk, room([practice(3), practice(1)]));
  desk = follow(desk, room(undefined, { paused: "teacher" }));
  desk = follow(desk, room([practice(3), practice(1)]));
  expect(shown(desk)).toBe("reading 1");
  expect(shown(follow(desk, room([scored(4)], { id: 2 })))).toBe("reading 4");
});

test("a voided card leaves the desk, whether it is being read or its miss is shown", () => {
  const reading = follow(clearDesk, room([scored(1), scored(2)]));
  expect(shown(follow(reading, room([scored(2)])))).toBe("reading 2");
  const missed = follow(answer(reading), room([scored(2)], { marked: [mark(1, false)] }));
  const marked = [{ card: 1, question: { voided: true } }];
  expect(shown(follow(missed, room([scored(2)], { marked })))).toBe("reading 2");
});

test("a card whose answer is refused comes straight back", () => {
  const now = room([scored(1), scored(2)]);
  const desk = withRefusal(answer(follow(clearDesk, now)), scored(1), now);
  expect(shown(desk)).toBe("reading 1");
  expect(desk.unmarked).toEqual([]);
});

test("a miss outlasts its sprint, and is shown once", () => {
  const marked = [mark(1, false)];
  let desk = answer(follow(clearDesk, room([scored(1)])));
  desk = follow(follow(desk, room([], { marked })), room(undefined, { marked }));
  expect(shown(desk)).toBe("missed 1");
  const next = room([scored(2)], { marked, id: 2 });
  expect(follow(goOn(desk, next), next)).toMatchObject({
    showing: { step: "reading" },
    misses: [],
  });
});

test("after a stall the misses wait for the card being read, and then come one by one", () => {
  const hand = [practice(4), practice(5)];
  let desk = follow(stalled(), room(hand, { marked: [mark(1, false), mark(2, true)] }));
  desk = follow(desk, room(hand, { marked: [mark(2, true), mark(3, false)] }));
  const seen = [shown(desk)];
  const later = room([practice(5)], { marked: [mark(3, false), mark(4, true)] });
  desk = follow(answer(desk), later);
  for (let press = 0; press < 4; press++) {
    seen.push(shown(desk));
    desk = goOn(desk, later);
  }
  expect(seen).toEqual(["reading 4", "right 4", "missed 1", "missed 3", "reading 5"]);
});

test("old misses hold up neither a scored card nor a vote", () => {
  const marked = [mark(1, false)];
  expect(shown(follow(stalled(), room([scored(9)], { marked, id: 2 })))).toBe("reading 9");
  const poll = { offers: [{ crew: 0, routes: [{}, {}] }] };
  const voting = follow(stalled(), room(undefined, { marked, poll }));
  expect(shown(voting)).toBeUndefined();
  expect(shown(follow(voting, room(undefined, { poll: { ...poll, myRoute: 0 } })))).toBe(
    "missed 1",
  );
});

test("a card whose answer was refused comes back", () => {
  const hand = [scored(1), scored(2)];
  expect(shown(goOn(answer(follow(clearDesk, room(hand))), room(hand)))).toBe("reading 1");
});
