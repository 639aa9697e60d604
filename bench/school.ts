// A whole school on one server, beside its peers.
// Usage: ./run exec node bench/school.ts, or as part of ./run bench.
import { execFileSync } from "node:child_process";

const servers = ["quizisles", "colyseus", "colyseus_storing", "socket_io"];

/** Each run has a fresh process, so that none inherits another's garbage. */
function run(script: string, ...options: (string | number)[]): Record<string, unknown> {
  console.error(`Measuring: ${script} ${options.join(" ")}`);
  const command = [`bench/school/${script}.ts`, ...options.map(String)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

export function measureSchool() {
  const runs = servers.map((server) => [server, run("load", server, 100, 2, 30)] as const);
  const measures = Object.keys(runs[0]?.[1] ?? {});
  const byMeasure = measures.map((measure) => [
    measure,
    Object.fromEntries(runs.map(([server, figures]) => [server, figures[measure]])),
  ]);
  return {
    ...Object.fromEntries(byMeasure),
    ten_thousand_pupils: run("load", "quizisles", 334, 10, 20),
    room_ack_p99_ms: run("nuisance"),
    stored: run("archive"),
  };
}

if (import.meta.main) console.dir(measureSchool(), { depth: null });
