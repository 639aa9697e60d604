import { expect, test } from "vitest";
import { placings } from "./placings.ts";

/** The podium as text: each crew's id, with its place after a colon. */
function podium(places, winners, boss?) {
  const crews = places.map((_, id) => ({ piece: { id } }));
  return placings({ round: 3, crews, boss, ending: { places, winners } })
    .map(({ crew, place }) => (place ? `${crew.piece.id}:${place}` : crew.piece.id))
    .join(" ");
}

test.each([
  [[2, 1], [1], "1:1"],
  [[3, 1, 2], [1], "1:1 2:2"],
  [[1, 2, 3], [0, 2], "0:1 1:2"],
  [[1, 2, 3, 3], [0], "0:1 1:2"],
  [[4, 3, 2, 1, 5], [3], "3:1 2:2 1:3"],
  [[1, 1], [0, 1], "0:1 1:1"],
  [[1, 2, 4, 3], [0, 2], "0:1 1:2 3:3 2"],
])("the podium for places %j and winners %j never shows a last place", (places, winners, shown) => {
  expect(podium(places, winners)).toBe(shown);
});

test("in Co-op the whole class stands together, without places", () => {
  expect(podium([2, 1], [0, 1], { id: 2 })).toBe("0 1");
});
