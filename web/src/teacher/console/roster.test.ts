import { expect, test } from "vitest";
import { matching, roster } from "./roster.ts";

const names = (pupils) => pupils.map(({ name }) => name);

test("an erased seat is listed nowhere", () => {
  const pupils = ["seated", "removed", "banned", "erased"].map((name) => ({
    name,
    standing: name,
  }));
  const { seated, out } = roster(pupils);
  expect([names(seated), names(out)]).toEqual([["seated"], ["banned", "removed"]]);
});

test("a search ignores case and accents", () => {
  const pupils = [{ name: "Zoë" }, { name: "李" }];
  expect(names(matching(pupils, " zoe"))).toEqual(["Zoë"]);
  expect(names(matching(pupils, "李"))).toEqual(["李"]);
});
