import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mapNames, mapOf } from "../../web/src/isles/flood/calls.ts";
import { Tide } from "../../web/src/isles/flood/shaping/tide.ts";
import { loadEngine } from "../support/engine.ts";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

function setupOf(place) {
  const map = mapOf(read(`content/flood/maps/${mapNames[place]}.json`));
  return { tuning: read("content/flood/tuning.json"), map, edge: 100 };
}

test("seeded edits end in the same water in WebAssembly as natively", async () => {
  const engine = await loadEngine();
  const plays = read("tests/golden/flood.json");
  expect(plays).toHaveLength(3);
  for (const { map, dabs, fingerprint } of plays) {
    engine.flood_begin(setupOf(map));
    for (const dab of dabs) engine.flood_dab(dab);
    engine.flood_run_to(900);
    expect(engine.flood_fingerprint()).toBe(fingerprint);
  }
});

test("a fast stroke leaves no gap, and a refreshed page carries on the same play", async () => {
  const engine = await loadEngine();
  let kept = {};
  const tide = new Tide(engine, setupOf(0), undefined, (progress) => {
    kept = structuredClone(progress);
  });
  tide.point({ column: 20, row: 27 }, true);
  tide.point({ column: 30, row: 27 }, true);
  expect(tide.shore.covers.slice(27 * 50 + 20, 27 * 50 + 31)).toBe("d".repeat(11));
  for (let step = 0; step < 100; step++) tide.step();
  const fingerprint = engine.flood_fingerprint();

  const resumed = new Tide(await loadEngine(), setupOf(0), kept);
  expect(resumed.engine.flood_fingerprint()).toBe(fingerprint);
});

test("a late device's sea rises fast enough to finish by the deadline", async () => {
  const tide = new Tide(await loadEngine(), setupOf(1));
  tide.deadline = performance.now() + 9000;
  tide.step();
  expect(tide.tick).toBeGreaterThanOrEqual(5);
  tide.deadline = performance.now();
  tide.step();
  expect(tide.over).toBe(true);
});
