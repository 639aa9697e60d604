// Puts one server under load, from a process of its own, and prints what it measured as JSON.
// Usage: node bench/school/load.ts SERVER ROOMS SECONDS_BETWEEN_ANSWERS SECONDS_MEASURED
import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { contenders, heard, type Pupil, type Running } from "./contenders.ts";

const warmUpMs = 10_000;

export const tenths = (value: number) => Math.round(value * 10) / 10;

export function percentile(times: number[], share: number): number {
  const sorted = [...times].sort((one, other) => one - other);
  return tenths(sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN);
}

/** All of a process's threads, as the kernel counts them in hundredths of a second. */
export function microsecondsUsed(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return { user: Number(fields[13]) * 10_000, kernel: Number(fields[14]) * 10_000 };
}

function kilobytesHeld(pid: number): number {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1]);
}

/** Each answers on a schedule of its own, which a slow reply does not put back. */
export function keepAnswering(pupils: Pupil[], gapMs: number, note: (ms: number) => void) {
  const timers = pupils.map((answer, place) => {
    const once = async () => {
      const began = performance.now();
      await answer();
      note(performance.now() - began);
    };
    return setTimeout(() => {
      timers[place] = setInterval(once, gapMs);
      void once();
    }, Math.random() * gapMs);
  });
  return () => timers.forEach(clearTimeout);
}

async function measure({ pid, openRoom }: Running, rooms: number, gapMs: number, forMs: number) {
  await sleep(2000);
  const idle = kilobytesHeld(pid);
  const pupils: Pupil[] = [];
  for (let room = 0; room < rooms; room++) pupils.push(...(await openRoom()));
  let times: number[] = [];
  const stop = keepAnswering(pupils, gapMs, (ms) => times.push(ms));
  await sleep(warmUpMs);

  const lag = monitorEventLoopDelay({ resolution: 1 });
  lag.enable();
  times = [];
  heard.bytes = 0;
  const [before, own] = [microsecondsUsed(pid), process.cpuUsage()];
  await sleep(forMs);
  const [after, spent] = [microsecondsUsed(pid), process.cpuUsage(own)];
  stop();
  const kernel = (after.kernel - before.kernel) / times.length;
  const measured = {
    answers_per_second: Math.round((times.length * 1000) / forMs),
    cpu_us_per_answer: tenths((after.user - before.user) / times.length + kernel),
    kernel_us_per_answer: tenths(kernel),
    bytes_per_answer: Math.round(heard.bytes / times.length) || undefined,
    ack_median_ms: percentile(times, 0.5),
    ack_p99_ms: percentile(times, 0.99),
    idle_mb: tenths(idle / 1024),
    kb_per_pupil: tenths((kilobytesHeld(pid) - idle) / pupils.length),
    // If these are high, the figures above are this program's and not the server's.
    generator_cpu_percent: Math.round((spent.user + spent.system) / forMs / 10),
    generator_lag_p99_ms: tenths(lag.percentile(99) / 1e6),
  };
  await sleep(500);
  return measured;
}

if (import.meta.main) {
  const [name = "", rooms, gap, seconds] = process.argv.slice(2);
  const measured = await contenders[name]?.((running) =>
    measure(running, Number(rooms), Number(gap) * 1000, Number(seconds) * 1000),
  );
  console.log(JSON.stringify(measured));
  process.exit();
}
