import { expect, test } from "vitest";
import { addNews } from "./news.ts";

const update = (number, ...events) => ({
  number,
  events,
  view: { pace: "turns", me: { crew: 1 } },
});
const rolled = { type: "rolled", piece: 0, dice: [3, 4] };
const income = (piece) => ({ type: "points-changed", piece, cause: "income", change: 3 });

test("a turn's stories gather, and the next turn clears them", () => {
  const lost = { type: "points-changed", piece: 0, cause: "lose", change: -2 };
  const stories = addNews(addNews([], update(1, rolled)), update(2, lost));
  expect(stories).toMatchObject([
    { text: "rolled", count: 7 },
    { text: "points.lose", count: 2 },
  ]);
  expect(addNews(stories, update(3, { type: "turn-began", piece: 1 }))).toEqual([]);
});

test("other crews' income does not crowd out the pupil's own", () => {
  expect(addNews([], update(1, ...[0, 1, 2, 3, 4, 5].map(income)))).toMatchObject([{ piece: 1 }]);
});

test("when all crews roll at once, a pupil hears of their own roll and of anyone's trophy", () => {
  const events = [
    ...[0, 1, 2, 3].map((piece) => ({ ...rolled, piece })),
    { type: "trophy-won", piece: 3 },
  ];
  const view = { pace: "together", me: { crew: 1 } };
  expect(addNews([], { number: 1, events, view })).toMatchObject([
    { piece: 1, text: "rolled" },
    { piece: 3, text: "trophy-won" },
  ]);
});

test("a crew that had a choice of routes hears which one won the vote", () => {
  const routes = [{ path: [1, 2] }, { path: [1, 5] }];
  const moves = update(1, ...[0, 1].map((piece) => ({ type: "walked", piece, path: [1, 5] })));
  expect(addNews([], moves, { crew: 1, routes })).toMatchObject([{ piece: 1, route: routes[1] }]);
  expect(addNews([], moves, { crew: 1, routes: routes.slice(1) })).toEqual([]);
});
