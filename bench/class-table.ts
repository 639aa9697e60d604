// Prints the whole-class table of docs/measurements.md. Every figure comes from `quizisles simulate board`.
// Usage: node bench/class-table.ts [GAMES] [SET SIZES...]
import { execFile } from "node:child_process";
import { promisify } from "node:util";

interface Figures {
  games: number;
  boss_beaten: number;
  longest_minutes: number;
  crews: {
    wins: number;
    answers_per_pupil: number;
    answerable_share: number;
    longest_wait_s: number;
  }[];
}

const [games = "1000", ...sizes] = process.argv.slice(2);

function percent(share = Number.NaN): string {
  return `${(100 * share).toFixed(1)}%`;
}

async function column(questions: string): Promise<Map<string, string>> {
  const play = async (mode: string, ...crews: string[]): Promise<Figures> => {
    const { stdout } = await promisify(execFile)("build/bin/quizisles", [
      ...`simulate board --json --seed 1 --pace together --quiz normal --minutes 25`.split(" "),
      ...["--games", games, "--questions", questions, "--mode", mode],
      ...crews.flatMap((crew) => ["--crew", crew]),
    ]);
    return JSON.parse(stdout);
  };
  const duel = async (first: string, second: string): Promise<string> => {
    const { crews, games } = await play("ffa", first, second);
    return percent((crews[0]?.wins ?? Number.NaN) / games);
  };
  const coop = async (accuracy: number): Promise<string> => {
    const { boss_beaten, games } = await play("coop", ...Array(4).fill(`7:${accuracy}:120`));
    return percent(boss_beaten / games);
  };
  const { crews, longest_minutes } = await play(
    "ffa",
    ...["64", "100", "120", "140", "160", "179"].map((speed) => `5:0.7:${speed}`),
  );
  return new Map([
    ["Share of play answerable", percent(Math.min(...crews.map((crew) => crew.answerable_share)))],
    [
      "Longest forced wait",
      `${Math.max(...crews.map((crew) => crew.longest_wait_s)).toFixed(1)} s`,
    ],
    ["Answers from a slow reader", `${crews[0]?.answers_per_pupil.toFixed(1)}`],
    ["Longest game", `${longest_minutes.toFixed(1)} min`],
    ["80% against 60%", await duel("5:0.8:120", "5:0.6:120")],
    ["3 pupils against 7", await duel("3:0.7:120", "7:0.7:120")],
    ["64 words a minute against 179", await duel("5:0.7:64", "5:0.7:179")],
    ["Tapping against 50%", await duel("5:0.5:120:tap", "5:0.5:120")],
    ["Stopping after one answer", await duel("5:0.7:120:quit", "5:0.7:120")],
    ["Co-op at 75%", await coop(0.75)],
    ["Co-op at 45%", await coop(0.45)],
  ]);
}

const setSizes = sizes.length > 0 ? sizes : ["60", "20"];
const columns = await Promise.all(setSizes.map(column));
console.log(`| Measure | ${setSizes.map((size) => `${size} questions`).join(" | ")} |`);
console.log(`|---${"|---".repeat(setSizes.length)}|`);
for (const measure of columns[0]?.keys() ?? []) {
  console.log(`| ${measure} | ${columns.map((figures) => figures.get(measure)).join(" | ")} |`);
}
