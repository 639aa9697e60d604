// Makes every other key in a set wrong, and counts what `quizisles verify` makes of them.
// Usage: node bench/ai-keys.ts FILE [OPTIONS FOR VERIFY...]
// Each line of FILE is {"question", "choices", "answer"}, where `answer` counts from 0.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DraftQuestion } from "../web/src/api/protocol.ts";

interface Keyed {
  question: string;
  choices: string[];
  answer: number;
}

const [file = "", ...options] = process.argv.slice(2);
const lines = readFileSync(file, "utf8").trim().split("\n");
const set = lines.map((line, at) => {
  const { question, choices, answer }: Keyed = JSON.parse(line);
  const shift = at % 2 === 0 ? 0 : 1 + (Math.floor(at / 2) % (choices.length - 1));
  return { text: question, choices, correct: [choices[(answer + shift) % choices.length]] };
});

const folder = mkdtempSync(join(tmpdir(), "quizisles-"));
writeFileSync(join(folder, "set.json"), JSON.stringify(set));
const began = performance.now();
const output = execFileSync("build/bin/quizisles", [
  ...["verify", join(folder, "set.json"), "--json"],
  ...options,
]);
const seconds = (performance.now() - began) / 1000;
rmSync(folder, { recursive: true });

const { model, questions }: { model: string; questions: DraftQuestion[] } = JSON.parse(`${output}`);
const doubted = (half: number, pattern: RegExp): string => {
  const own = questions.filter((_, at) => at % 2 === half);
  return `${own.filter(({ doubts }) => pattern.test(doubts.join())).length} of ${own.length}`;
};
console.log({
  model,
  caught: doubted(1, /wrong-key/),
  false_alarms: doubted(0, /wrong-key/),
  caught_or_unsure: doubted(1, /wrong-key|unsure/),
  false_alarms_or_unsure: doubted(0, /wrong-key|unsure/),
  seconds_each: Number((seconds / questions.length).toFixed(1)),
});
