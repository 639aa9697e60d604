// Times a step of Trial Islands in WebAssembly, beside a call that takes no step, and the program's
// replay of a 60-second run, beside the same command on a run with no inputs.
// Usage: node bench/trials.ts
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readAtlas, shippedRun } from "../tests/support/atlas.ts";
import { loadEngine } from "../tests/support/engine.ts";
import type { TrialCalls } from "../web/src/isles/trials/calls.ts";

function medianMs(work: () => void): number {
  const times = Array.from({ length: 21 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return times.sort((one, other) => one - other)[10] as number;
}

/** As the page does it: one call for each step, which returns the whole view. */
async function stepMs(ticks: number): Promise<number> {
  const engine = (await loadEngine()) as TrialCalls;
  const atlas = readAtlas();
  const calls = 3600;
  const minute = medianMs(() => {
    engine.trials_open({ atlas, race: { seed: 1, edge: 100 } });
    for (let call = 0; call < calls; call++) {
      const [x, z] = [Math.cos(call / 90), Math.sin(call / 70)].map((way) => Math.round(way * 31));
      const input = { x: x ?? 0, z: z ?? 0, jump: call % 50 < 20, vault: call % 170 === 0 };
      engine.trials_step({ input, ticks });
    }
  });
  return Number((minute / calls).toFixed(4));
}

/** The whole command: starting, loading the level, reading the run and playing it. */
function replayMs(inputs: number[][]): number {
  const folder = mkdtempSync(join(tmpdir(), "quizisles-"));
  const file = join(folder, "run.json");
  writeFileSync(file, JSON.stringify({ ...shippedRun("dash"), inputs }));
  const command = ["simulate", "trials", "--run", file, "--json"];
  const replay = () => JSON.parse(execFileSync("build/bin/quizisles", command).toString());
  if (inputs.length > 0 && !(replay().time_ms >= 60_000)) throw new Error("The run is too short.");
  const ms = medianMs(replay);
  rmSync(folder, { recursive: true });
  return Number(ms.toFixed(1));
}

export async function measureTrials() {
  // The input changes at every tick, which is the most that there can be to read.
  const fidgets = Array.from({ length: 3400 }, (_, tick) => [1, 0, tick % 2 ? 1 : -1, tick % 4]);
  const minute = [[60, 0, -31, 0], ...fidgets, [600, 0, -31, 0]];
  return {
    trials: {
      wasm_step_ms: { quizisles: await stepMs(1), call_without_a_step: await stepMs(0) },
      replay_60_s_ms: { quizisles: replayMs(minute), empty_run: replayMs([]) },
    },
  };
}

if (import.meta.main) console.dir(await measureTrials(), { depth: null });
