// Writes ten questions for each of six lessons, our way and then the plain way, on one loaded model.
// It prints the figures, and leaves every question in build/ai-writing.json for judging its key.
// Usage: node bench/ai-writing.ts
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DraftQuestion } from "../web/src/api/protocol.ts";
import { type Serving, withServer } from "./serving.ts";

const count = 10;
const lessons: [subject: string, age: number][] = [
  ["Science", 10],
  ["Animals", 7],
  ["Maths", 9],
  ["Geography", 12],
  ["History", 14],
  ["Chemistry", 16],
];

type Written = Pick<DraftQuestion, "text" | "choices" | "correct" | "doubts">;

interface Run {
  subject: string;
  first_seconds: number;
  seconds: number;
  questions: Written[];
  reply?: string;
}

function stopwatch(): () => number {
  const began = performance.now();
  return () => Math.round((performance.now() - began) / 100) / 10;
}

async function ours(server: Serving, subject: string, age: number): Promise<Run> {
  const seconds = stopwatch();
  const { body } = await server.request(
    `/ai/generate?subject=${subject}&ageGroup=${age}&number=${count}`,
    { headers: { Accept: "text/event-stream" } },
  );
  let events = "";
  let first = Number.NaN;
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    events += text;
    if (Number.isNaN(first) && events.includes("event: question")) first = seconds();
  }
  const { questions } = JSON.parse(events.slice(events.lastIndexOf("\ndata: ") + 7));
  return { subject, first_seconds: first, seconds: seconds(), questions };
}

/** The reply is cut into groups of six lines. Blank lines and numbering are forgiven. */
function cutIntoSixes(reply: string): Written[] {
  const lines = reply.split("\n").filter((line) => line.trim());
  const labels = ["Question", "ChoiceA", "ChoiceB", "ChoiceC", "ChoiceD", "Answer"];
  return Array.from({ length: count }, (_, at) => {
    const [text = "", ...rest] = labels.map(
      (label, line) =>
        lines[6 * at + line]?.match(`^[\\s\\d.]*${label}[ \\d]*:\\s*(.*\\S)`)?.[1] ?? "",
    );
    const letter = rest.pop()?.match(/^(?:Choice)?([A-D])\b/)?.[1] ?? "?";
    return { text, choices: rest, correct: [rest["ABCD".indexOf(letter)] ?? ""], doubts: [] };
  });
}

async function baseline(server: Serving, subject: string, age: number): Promise<Run> {
  // An empty job keeps the server from unloading the model as idle.
  await server.post("/ai/jobs", { type: "check-questions", questions: [] });
  const log = readFileSync(join(server.data, "ollama/log.txt"), "utf8");
  const api = `http://${log.match(/Listening on (\S+)/)?.[1]}/v1`;
  const content = `Write multiple-choice questions in exactly this format, with nothing else:
Question: What do bees use to make honey?
ChoiceA: Nectar
ChoiceB: Sap
ChoiceC: Dew
ChoiceD: Seeds
Answer: A

Write ${count} questions about ${subject} for pupils aged ${age}.`;
  const body = JSON.stringify({
    model: (await (await fetch(`${api}/models`)).json()).data[0].id,
    messages: [{ role: "user", content }],
    temperature: 0.85,
    max_tokens: 200 * count + 200,
  });
  const seconds = stopwatch();
  const { choices } = await (
    await fetch(`${api}/chat/completions`, { method: "POST", body })
  ).json();
  const reply: string = choices[0].message.content;
  return {
    subject,
    first_seconds: seconds(),
    seconds: seconds(),
    questions: cutIntoSixes(reply),
    reply,
  };
}

function figures(runs: Run[]): object {
  const formed = runs
    .flatMap(({ questions }) => questions)
    .filter(({ text, choices, correct }) => {
      return text && correct[0] && new Set(choices.filter(Boolean)).size === 4;
    });
  const keyAt = (place: number): number =>
    formed.filter(({ choices, correct }) => choices[place] === correct[0]).length;
  return {
    asked_for: count * runs.length,
    well_formed: formed.length,
    undoubted: formed.filter(({ doubts }) => doubts.length === 0).length,
    keys_at_a_b_c_d: [0, 1, 2, 3].map(keyAt),
    seconds_to_first: runs.map(({ first_seconds }) => first_seconds),
    minutes: runs.reduce((sum, { seconds }) => sum + seconds / 60, 0).toFixed(1),
  };
}

await withServer(async (server) => {
  const runs: Record<string, Run[]> = {};
  // All of ours come first, so that neither way erases the prompt that the other has cached.
  for (const way of [ours, baseline]) {
    const done: Run[] = [];
    runs[way.name] = done;
    for (const [subject, age] of lessons) {
      done.push(await way(server, subject, age));
      writeFileSync("build/ai-writing.json", JSON.stringify(runs, null, 2));
    }
    console.log(way.name, figures(done));
  }
});
