// Prints the whole-class table of docs/measurements.md. Every figure comes from `quizisles simulate board`.
// Usage: node bench/class-table.ts [GAMES] [SEED] [QUESTIONS:MINUTES...]
import { execFile } from "node:child_process";
import { promisify } from "node:util";

interface Crew {
  wins: number;
  answers_per_pupil: number;
  answerable_share: number;
  longest_wait_s: number;
  choice_share: number;
  buffs_used_share: number;
  chests_per_round: number;
  showings_per_form: number;
  most_showings: number;
}

interface Figures {
  games: number;
  boss_beaten: number;
  longest_minutes: number;
  earliest_bell_minutes: number;
  crews: Crew[];
}

const [games = "1000", seed = "20270", ...sizes] = process.argv.slice(2);
const crewCounts = [2, 3, 4, 5, 6];

const percent = (share = Number.NaN) => `${(100 * share).toFixed(1)}%`;
const span = (values: number[], show: (value: number) => string) =>
  `${show(Math.min(...values))} to ${show(Math.max(...values))}`;
const each = (crews: Crew[], field: keyof Crew) => crews.map((crew) => crew[field]);

async function column(size: string): Promise<Map<string, string>> {
  const [questions = "", minutes = ""] = size.split(":");
  const play = async (mode: string, crews: string[], pace = "together"): Promise<Figures> => {
    const { stdout } = await promisify(execFile)("build/bin/quizisles", [
      ...`simulate board --json --quiz normal --seed ${seed} --games ${games}`.split(" "),
      ...["--questions", questions, "--minutes", minutes, "--mode", mode, "--pace", pace],
      ...crews.flatMap((crew) => ["--crew", crew]),
    ]);
    return JSON.parse(stdout);
  };
  const duel = async (first: string, second: string, pace?: string): Promise<string> => {
    const { crews, games } = await play("ffa", [first, second], pace);
    return percent((crews[0]?.wins ?? Number.NaN) / games);
  };
  const trick = async (habit: string): Promise<string> => {
    const { crews, games } = await play("ffa", [`5:0.7:150:${habit}`, "5:0.7:150"]);
    const [tricky = 0, honest = 0] = each(crews, "chests_per_round");
    return `${(tricky / honest).toFixed(2)}, ${percent((crews[0]?.wins ?? Number.NaN) / games)}`;
  };
  const bossBuffs: number[] = [];
  const coop = async (accuracy: number, pace: string): Promise<string> => {
    const beaten = [];
    for (const count of crewCounts) {
      const figures = await play("coop", Array(count).fill(`5:${accuracy}:120`), pace);
      beaten.push(figures.boss_beaten / figures.games);
      if (pace === "together") bossBuffs.push(...each(figures.crews, "buffs_used_share"));
    }
    return span(beaten, percent);
  };
  const readers = await play(
    "ffa",
    [64, 120, 200, 300].map((speed) => `5:0.7:${speed}`),
  );
  const { crews } = readers;
  const quickest = crews.at(-1);
  const afterBell = (time: number) => `${Math.round((time - Number(minutes)) * 60)} s`;
  return new Map([
    [
      "Share of play in which a reader can be answering",
      span(each(crews, "answerable_share"), percent),
    ],
    ["Longest forced wait", `${Math.max(...each(crews, "longest_wait_s")).toFixed(1)} s`],
    ["Rounds with a choice of where to end", percent(Math.min(...each(crews, "choice_share")))],
    ["Buffs that have an effect", percent(Math.min(...each(crews, "buffs_used_share")))],
    [
      "Answers a minute, slowest reader",
      ((crews[0]?.answers_per_pupil ?? 0) / readers.longest_minutes).toFixed(1),
    ],
    [
      "End, after the bell",
      span([readers.earliest_bell_minutes, readers.longest_minutes], afterBell),
    ],
    ["Chests a round", span(each(crews, "chests_per_round"), (value) => value.toFixed(2))],
    [
      "Times that the quickest meets a form of a question: mean, most",
      `${quickest?.showings_per_form.toFixed(1)}, ${quickest?.most_showings}`,
    ],
    ["80% against 60% wins", await duel("5:0.8:120", "5:0.6:120")],
    ["3 pupils against 7", await duel("3:0.7:120", "7:0.7:120")],
    ["64 words a minute against 300", await duel("5:0.7:64", "5:0.7:300")],
    ["Tapping against 50%", await duel("5:0.5:120:tap", "5:0.5:120")],
    ["Stopping after one answer", await duel("5:0.7:120:quit", "5:0.7:120")],
    ["Skipping: chests beside honest play, wins", await trick("skip")],
    ["Waiting: the same", await trick("wait")],
    ["Tapping after the common questions: the same", await trick("mash")],
    ["Kraken beaten at 75%, together", await coop(0.75, "together")],
    ["Kraken beaten at 45%, together", await coop(0.45, "together")],
    ["Kraken beaten at 75%, in turns", await coop(0.75, "turns")],
    ["Kraken beaten at 45%, in turns", await coop(0.45, "turns")],
    ["Led: 80% against 60% wins", await duel("5:0.8:120", "5:0.6:120", "led")],
    ["Led: 3 pupils against 7", await duel("3:0.7:120", "7:0.7:120", "led")],
    ["Led: Kraken beaten at 75%", await coop(0.75, "led")],
    ["Led: Kraken beaten at 45%", await coop(0.45, "led")],
    ["Buffs that have an effect in Co-op", percent(Math.min(...bossBuffs))],
  ]);
}

const setSizes = sizes.length > 0 ? sizes : ["12:10", "20:15", "60:25"];
const columns = await Promise.all(setSizes.map(column));
const headings = setSizes.map((size) => `${size.replace(":", " questions, ")} minutes`);
console.log(`| Measure | ${headings.join(" | ")} |`);
console.log(`|---${"|---".repeat(setSizes.length)}|`);
for (const measure of columns[0]?.keys() ?? []) {
  console.log(`| ${measure} | ${columns.map((figures) => figures.get(measure)).join(" | ")} |`);
}
