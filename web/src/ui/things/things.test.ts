import { expect, test } from "vitest";
import tuning from "../../../../content/tuning.json";
import en from "./en.json";
import { sets, things } from "./things.ts";

test("each thing has a name, a drawing of its own and a place in one set", () => {
  const listed = sets.flatMap(({ extras }) => extras);
  expect(listed.toSorted()).toEqual(Object.keys(en.name).sort());
  expect(sets.map(({ name }) => name)).toEqual(Object.keys(en.set));
  expect(new Set(listed.map((extra) => JSON.stringify(things[extra]))).size).toBe(listed.length);
});

test.each(sets)("$name has things to buy, cheapest first, and then some to find", ({ extras }) => {
  const prices = extras.map(
    (extra) => tuning.shop.find((price) => price.extra === extra)?.shells ?? Infinity,
  );
  expect(prices).toEqual(prices.toSorted((one, other) => one - other || 0));
  expect(prices[0]).toBeLessThanOrEqual(20);
  expect(prices.at(-1)).toBe(Infinity);
});
