// Writes questions on each topic of ai-topics.json, our way and then the plain way, on one model.
//   node bench/ai-writing.ts          writes them, and mixes them in build/ai-writing-blind.json
//   node bench/ai-writing.ts LABELS   prints the figures, given {"ID": LABEL} for that file
// The topics are for measuring. Never tune on them.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DraftQuestion } from "../web/src/api/protocol.ts";
import { type Serving, withServer } from "./serving.ts";

const count = 8;
const runsFile = "build/ai-writing.json";

interface Topic {
  subject: string;
  age: number;
  language?: string;
}

type Written = Pick<DraftQuestion, "text" | "choices" | "correct" | "doubts"> & { id?: string };

/** A labeller sees both ways' questions, so it only says which ask the same: "usable: Odin". */
type Labels = Record<string, "wrong-key" | "flawed" | `usable: ${string}`>;

interface Run extends Topic {
  model?: string;
  first_seconds: number;
  seconds: number;
  questions: Written[];
  reply?: string;
}

function stopwatch(): () => number {
  const began = performance.now();
  return () => Math.round((performance.now() - began) / 100) / 10;
}

async function ours(server: Serving, topic: Topic): Promise<Run> {
  const { subject, age, language = "" } = topic;
  const query = new URLSearchParams({ subject, language, ageGroup: `${age}`, number: `${count}` });
  const seconds = stopwatch();
  const { body } = await server.request(`/ai/generate?${query}`, {
    headers: { Accept: "text/event-stream" },
  });
  let events = "";
  let first = Number.NaN;
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    events += text;
    if (Number.isNaN(first) && events.includes("event: question")) first = seconds();
  }
  const reply = events.slice(events.lastIndexOf("\ndata: ") + 7);
  const { model, questions = [] } = JSON.parse(reply);
  return { ...topic, model, first_seconds: first, seconds: seconds(), questions, reply };
}

/** The reply is cut into groups of six lines. Blank lines, numbering and labels in French are forgiven. */
function cutIntoSixes(reply: string): Written[] {
  const lines = reply.split("\n").filter((line) => line.trim());
  const choices = [..."ABCD"].map((letter) => `(?:Choi(?:ce|x) ?)?${letter}`);
  const labels = ["Question", ...choices, "(?:Answer|Réponse(?: correcte)?)"];
  return Array.from({ length: count }, (_, at) => {
    const [text = "", ...rest] = labels.map(
      (label, line) =>
        lines[6 * at + line]?.match(`^[\\s\\d.]*${label}[\\s\\d]*[:)]\\s*(.*\\S)`)?.[1] ?? "",
    );
    const letter = rest.pop()?.match(/^(?:Choi(?:ce|x) ?)?([A-D])\b/)?.[1] ?? "?";
    return { text, choices: rest, correct: [rest["ABCD".indexOf(letter)] ?? ""], doubts: [] };
  });
}

async function baseline(server: Serving, topic: Topic): Promise<Run> {
  const { subject, age, language } = topic;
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

Write ${count} questions about ${subject} for pupils aged ${age}${language ? `, in ${language}` : ""}.`;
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
    ...topic,
    first_seconds: seconds(),
    seconds: seconds(),
    questions: cutIntoSixes(reply),
    reply,
  };
}

function offered({ questions }: Run): Written[] {
  return questions.filter(({ text, choices, correct, doubts }) => {
    return text && correct[0] && !choices.includes("") && doubts.length === 0;
  });
}

function figures(runs: Run[], labels: Labels): object {
  const sum = (of: (run: Run) => number): number => runs.reduce((all, run) => all + of(run), 0);
  const given = (run: Run): string[] => offered(run).map(({ id = "" }) => labels[id] ?? "");
  const usable = sum((run) => new Set(given(run).filter((each) => /^usable/.test(each))).size);
  const minutes = sum(({ seconds }) => seconds / 60);
  return {
    asked_for: count * runs.length,
    delivered: sum(({ questions }) => questions.filter(({ correct }) => correct[0]).length),
    without_doubt: sum((run) => offered(run).length),
    usable,
    wrong_keys: sum((run) => given(run).filter((each) => each === "wrong-key").length),
    unlabelled: sum((run) => given(run).filter((each) => !each).length),
    seconds_to_first: runs.map(({ first_seconds }) => first_seconds).join(" "),
    minutes: minutes.toFixed(1),
    usable_a_minute: (usable / minutes).toFixed(2),
  };
}

function report(runs: Record<string, Run[]>, labels: Labels): void {
  const drilled = runs.ours?.filter(({ model }) => model === "drills").map((run) => run.subject);
  for (const [way, all] of Object.entries(runs)) {
    console.log(way, figures(all, labels));
    const written = all.filter(({ subject }) => !drilled?.includes(subject));
    console.log(way, "without the drills' topics", figures(written, labels));
  }
}

async function write(server: Serving): Promise<void> {
  const topics: Topic[] = read("bench/ai-topics.json");
  const runs: Record<string, Run[]> = {};
  // All of ours come first, so that neither way erases the prompt that the other has cached.
  for (const way of [ours, baseline]) {
    const done: Run[] = [];
    runs[way.name] = done;
    for (const topic of topics) {
      const run = await way(server, topic);
      for (const question of run.questions) question.id = randomUUID().slice(0, 6);
      done.push(run);
      writeFileSync(runsFile, JSON.stringify(runs, null, 2));
    }
  }
  // Random ids mix the two ways, and sorted choices hide where each puts its key.
  const mixed = topics.map((topic) => ({
    ...topic,
    questions: Object.values(runs)
      .flat()
      .filter(({ subject }) => subject === topic.subject)
      .flatMap(offered)
      .map(({ id = "", text, choices, correct }) => ({
        id,
        text,
        choices: [...choices].sort(),
        correct,
      }))
      .sort((one, other) => one.id.localeCompare(other.id)),
  }));
  writeFileSync("build/ai-writing-blind.json", JSON.stringify(mixed, null, 2));
}

const read = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const [labels] = process.argv.slice(2);
if (labels) report(read(runsFile), read(labels));
else await withServer(write);
