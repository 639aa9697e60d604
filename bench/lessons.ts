// Times the list of planned lessons, opening one, and an edit to a set that one of them follows.
// Usage: ./run exec node bench/lessons.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LessonSummary, SetDetails } from "../web/src/api/protocol.ts";
import { type Serving, withServer } from "./serving.ts";

const runs = 21;

function sum(number: number): object {
  const choices = [1, 2, 3, 4].map((more) => `${number + more}`);
  const text = `What is ${number} + 1?`;
  return { kind: "choice", text, choices, correct: choices.slice(0, 1), explanation: "" };
}

async function ms(act: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await act();
  return Math.round((performance.now() - began) * 10) / 10;
}

async function medianMs(act: (run: number) => Promise<unknown>): Promise<number | undefined> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await ms(() => act(run)));
  return times.sort((a, b) => a - b)[(runs - 1) / 2];
}

/** Each lesson has a set of its own. */
async function plan(server: Serving, lessons: number, size: number): Promise<LessonSummary[]> {
  const questions = Array.from({ length: size }, (_, number) => sum(number));
  const planned: LessonSummary[] = [];
  for (let made = 0; made < lessons; made++) {
    const { id } = await server.post<SetDetails>("/sets", { title: `Set ${made}`, questions });
    planned.push(await server.post("/lessons", { set: id }));
  }
  return planned;
}

async function measure(server: Serving, [lesson]: LessonSummary[]): Promise<object> {
  const list = async () => (await server.request("/lessons")).json();
  return {
    first_list_ms: await ms(list),
    list_ms: await medianMs(list),
    open_ms: await medianMs(() => server.post(`/rooms?lesson=${lesson?.id}`)),
    edit_ms: await medianMs((run) =>
      server.post(`/sets/${lesson?.set}/edits`, {
        editor: "bench",
        entries: [{ id: "1", seen: 999, question: sum(1000 + run) }],
      }),
    ),
  };
}

for (const [lessons, questions] of [
  [10, 20],
  [100, 20],
  [100, 200],
] as const) {
  const data = mkdtempSync(join(tmpdir(), "quizisles-"));
  const planned = await withServer((server) => plan(server, lessons, questions), data);
  console.log({
    lessons,
    questions,
    ...(await withServer((each) => measure(each, planned), data)),
  });
  rmSync(data, { recursive: true });
}
