import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { coursesOf } from "../../web/src/isles/trials/calls.ts";
import { readAtlas, shippedRun } from "../support/atlas.ts";
import { loadEngine } from "../support/engine.ts";
import { program, scratch } from "../support/server.ts";

test("Trial Islands plays to the same bit in WebAssembly as natively", async () => {
  const { script, fingerprint } = JSON.parse(readFileSync("tests/golden/trials.json", "utf8"));
  const engine = await loadEngine();
  const atlas = readAtlas();
  engine.trials_open({ atlas });
  engine.trials_learn({ courses: coursesOf(atlas), finds: ["finisher"] });
  for (const [press, ticks, x, z, jump, vault] of script) {
    if (press < 3) engine.trials_act();
    if (press === 3) engine.trials_make();
    if (press === 4) engine.trials_back_out();
    engine.trials_step({ input: { x, z, jump, vault }, ticks });
  }
  expect(engine.trials_fingerprint()).toBe(fingerprint);
});

function simulate(run) {
  const file = join(scratch(), "run.json");
  writeFileSync(file, JSON.stringify(run));
  const command = ["simulate", "trials", "--run", file, "--json"];
  const { status, stdout, stderr } = spawnSync(program, command, { encoding: "utf8" });
  return status === 0 ? JSON.parse(stdout) : stderr;
}

test("simulate trials replays every shipped run to its goal", () => {
  const courses = coursesOf(readAtlas());
  expect(readdirSync("content/trials/runs")).toHaveLength(courses.length);
  for (const { id, records } of courses) {
    expect(simulate(shippedRun(id))).toEqual({ finished: true, time_ms: records[0].ms });
  }
});

test("simulate trials does not finish a run that is cut short, and refuses another version", () => {
  const run = shippedRun("keep");
  expect(simulate({ ...run, inputs: run.inputs.slice(0, 3) }).finished).toBe(false);
  expect(simulate({ ...run, version: "0" })).toContain("another version");
  expect(simulate({ ...run, inputs: "none" })).toContain('"inputs" must be a list');
});
