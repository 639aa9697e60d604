import { expect, test } from "vitest";
import { placeToTell } from "./place.ts";

test.each([
  [
    [1, 2],
    [1, undefined],
  ],
  [
    [2, 1, 2],
    [undefined, 1, undefined],
  ],
  [
    [5, 4, 3, 2, 1],
    [undefined, undefined, 3, 2, 1],
  ],
])("of the places %j, crews are told %j", (places, told) => {
  expect(places.map((_, crew) => placeToTell(places, crew))).toEqual(told);
});
