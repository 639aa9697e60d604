import { expect, test } from "vitest";
import { erased, fileOf, linked, painted, stepsBetween, unlinked } from "./plan.ts";

const origin = { x: 0, z: 0 };
const east = { x: 1, z: 0 };
const pair = linked({ name: "", tiles: [] }, origin, "east");
const ways = ({ tiles }) => tiles.map(({ connections }) => connections);

test("drawing back along a link turns it round", () => {
  expect(ways(pair)).toEqual([["east"], []]);
  expect(ways(linked(pair, east, "west"))).toEqual([[], ["west"]]);
});

test("erasing a tile or a link leaves no link to nowhere", () => {
  expect(ways(erased(pair, east))).toEqual([[]]);
  expect(ways(unlinked(pair, east, "west"))).toEqual([[], []]);
});

test("homes are numbered in the order in which they were painted", () => {
  const { tiles } = JSON.parse(fileOf(painted(painted(pair, east, "home"), origin, "home")));
  expect(tiles.map(({ x, homePlayerID }) => [x, homePlayerID])).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("a quick drag is filled in", () => {
  expect(stepsBetween(east, { x: -1, z: 1 })).toEqual(["west", "west", "north"]);
});
