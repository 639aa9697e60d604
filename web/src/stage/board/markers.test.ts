import { expect, test } from "vitest";
import { markerHeight, markersOf, markerWidth, spread } from "./markers.ts";

test("a crew's routes are numbered in order, each on its last tile", () => {
  const offers = [{ crew: 2, routes: [{ path: [4, 9] }, { path: [4, 5] }] }];
  expect(markersOf(offers)).toEqual([
    { crew: 2, number: 1, tile: 9 },
    { crew: 2, number: 2, tile: 5 },
  ]);
});

test("eighteen markers on three neighbouring tiles cover none of each other", () => {
  const spots = spread(Array.from({ length: 18 }, (_, index) => ({ x: (index % 3) * 2, y: 0 })));
  const touching = (one, other) =>
    Math.abs(one.x - other.x) < markerWidth && Math.abs(one.y - other.y) < markerHeight;
  for (const spot of spots) expect(spots.filter((other) => touching(spot, other))).toEqual([spot]);
});
