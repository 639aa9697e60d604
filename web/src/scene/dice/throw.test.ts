import { expect, test } from "vitest";
import { scatter } from "../kit.ts";
import { faceNormals, throwDie } from "./throw.ts";

test.each([1, 2, 3, 4, 5, 6])("a die thrown for %i rests flat with that face up", (value) => {
  for (let seed = 0; seed < 25; seed++) {
    let draws = 0;
    const frames = throwDie(value, () => scatter(seed, value, draws++));
    const rest = frames.at(-1);
    expect(frames.length).toBeGreaterThan(30);
    expect(faceNormals[value - 1].clone().applyQuaternion(rest.rotation).y).toBeGreaterThan(0.995);
    expect(rest.position.toArray()).toEqual([0, expect.closeTo(0.5, 1), 0]);
  }
});
