// Runs the benchmarks beside their peers, prints them and writes build/bench.json.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { measureDuels } from "./duel.ts";
import { measureFlood } from "./flood.ts";
import { measurePages } from "./pages.ts";
import { boardgameMovesPerSecond } from "./peers/boardgame.ts";
import { measureSchool } from "./school.ts";
import { measureTrials } from "./trials.ts";

interface Measurement {
  name: string;
  items_per_second: number;
}

const output = execFileSync("build/bin/rules_bench", [
  "--benchmark_format=json",
  "--benchmark_min_time=2s",
]);
const { benchmarks }: { benchmarks: Measurement[] } = JSON.parse(output.toString());
const byMode = benchmarks.map((run) => [run.name, Math.round(run.items_per_second)] as const);

const results = {
  cpu: cpus()[0]?.model,
  rules_actions_per_second: {
    quizisles: Math.min(...byMode.map(([, rate]) => rate)),
    quizisles_by_mode: Object.fromEntries(byMode),
    boardgame_io: boardgameMovesPerSecond(),
  },
  ...measureSchool(),
  ...(await measurePages()),
  ...(await measureDuels()),
  ...(await measureFlood()),
  ...(await measureTrials()),
};
writeFileSync("build/bench.json", `${JSON.stringify(results, null, 2)}\n`);
console.dir(results, { depth: null });
