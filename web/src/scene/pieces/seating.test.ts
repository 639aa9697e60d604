import { expect, test } from "vitest";
import { baseRadius, seatOf } from "./seating.ts";

const fight = { attacker: 0, defender: 1 };

test.each([2, 3, 4, 5, 6])("%i crews share a tile without overlapping", (count) => {
  const crews = [...Array(count).keys()];
  for (const faceOff of [undefined, fight]) {
    const seats = crews.map((crew) => seatOf(crew, crews, undefined, faceOff));
    for (const [index, one] of seats.entries()) {
      for (const other of seats.slice(index + 1)) {
        const apart = Math.hypot(one.x - other.x, one.z - other.z);
        expect(apart).toBeGreaterThanOrEqual(baseRadius * (one.size + other.size));
      }
    }
  }
});

test("fighters keep their sides when they swap roles", () => {
  expect(seatOf(0, [0, 1], undefined, { attacker: 1, defender: 0 })).toEqual(
    seatOf(0, [0, 1], undefined, fight),
  );
});
