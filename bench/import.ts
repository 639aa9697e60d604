// Times `quizisles import` in each format at two sizes, beside `gzip` on the same file as a measure
// of the machine, and then on files past its limits. It needs GNU time, for the memory.
// Usage: node bench/import.ts
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import JSZip from "jszip";

type Bytes = string | Buffer | Promise<Buffer>;

const folder = mkdtempSync(join(tmpdir(), "quizisles-"));
const file = join(folder, "questions");

function run(...command: string[]): { seconds: string; megabytes: number; said: string } {
  const { stderr } = spawnSync("time", ["-q", "-f", "%e %M", ...command], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  const lines = stderr.trim().split("\n");
  const [seconds = "", kilobytes] = lines.pop()?.split(" ") ?? [];
  return { seconds, megabytes: Math.round(Number(kilobytes) / 1024), said: lines.join(" ") };
}

async function importing(bytes: Bytes): Promise<ReturnType<typeof run>> {
  writeFileSync(file, await bytes);
  return run("build/bin/quizisles", "import", file, "--json");
}

function zipped(files: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new JSZip();
  for (const [name, bytes] of Object.entries(files)) zip.file(name, bytes);
  return zip.generateAsync({
    type: "nodebuffer",
    compression: "DEFLATE",
    compressionOptions: { level: 1 },
  });
}

const each = (rows: string[][], write: (row: string[]) => string): string =>
  rows.map(write).join("\n");
const html = (text = ""): string => `&lt;p&gt;${text}&lt;/p&gt;`;

// In each row the first choice is right.
const formats: Record<string, (rows: string[][]) => Bytes> = {
  CSV: (rows) => `Question,A,B,C,D,Key\n${each(rows, (row) => `${row},A`)}`,
  xlsx: (rows) =>
    zipped({
      "xl/workbook.xml": '<workbook><sheet name="A" id="a"/></workbook>',
      "xl/_rels/workbook.xml.rels": '<r><Relationship Id="a" Target="a.xml"/></r>',
      "xl/a.xml": `<s>${each(rows, (row) => `<row>${[...row, "A"].map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`)}</s>`,
    }),
  GIFT: (rows) => each(rows, ([text, ...choices]) => `${text} {=${choices.join(" ~")}}\n`),
  Aiken: (rows) =>
    each(
      rows,
      ([text, ...choices]) =>
        `${text}\n${choices.map((choice, at) => `${"ABCD"[at]}. ${choice}\n`).join("")}ANSWER: A`,
    ),
  "Moodle XML": (rows) =>
    `<quiz>${each(rows, ([text, ...choices]) => `<question type="multichoice"><questiontext format="html"><text>${html(text)}</text></questiontext>${choices.map((choice, at) => `<answer fraction="${at ? 0 : 100}" format="html"><text>${html(choice)}</text></answer>`).join("")}</question>`)}</quiz>`,
  QTI: (rows) =>
    zipped({
      "quiz.xml": `<questestinterop>${each(rows, ([text, ...choices]) => `<item><presentation><mattext texttype="text/html">${html(text)}</mattext><response_lid>${choices.map((choice, at) => `<response_label ident="${at}"><mattext>${choice}</mattext></response_label>`).join("")}</response_lid></presentation><respcondition><conditionvar><varequal>0</varequal></conditionvar><setvar>1</setvar></respcondition></item>`)}</questestinterop>`,
    }),
  JSON: (rows) =>
    JSON.stringify(rows.map(([text, ...choices]) => ({ text, choices, correct: choices[0] }))),
};

const large = 99 * 2 ** 20;
const pastLimits: Record<string, () => Bytes> = {
  "A file of 500 MB": () => Buffer.alloc(500 * 2 ** 20, "a"),
  "A zip that unpacks to 300 MB": () => zipped({ "a.xml": Buffer.alloc(300 * 2 ** 20) }),
  "99 MB of nested XML": () => "<quiz>".padEnd(large, "<a>"),
  "99 MB of nested JSON": () => Buffer.alloc(large, "["),
  "99 MB of JSON values": () => "[[".padEnd(large, "0,"),
  "99 MB of rows": () => Buffer.alloc(large, "dog,chien\n"),
  "99 MB of GIFT": () => Buffer.alloc(large, "Is it?{T}\n\n"),
};

try {
  console.log("| Format | 10,000 questions | 100,000 | `gzip` of the 100,000 |\n|---|---|---|---|");
  for (const [name, write] of Object.entries(formats)) {
    const cells = [];
    for (const length of [10_000, 100_000]) {
      const rows = Array.from({ length }, (_, at) => [
        `Which of these animals lives on island number ${at}?`,
        ...["otter", "heron", "badger", "newt"].map((animal) => `The ${animal} ${at}`),
      ]);
      const { seconds, said } = await importing(write(rows));
      cells.push(said || `${seconds} s`);
    }
    console.log(`| ${name} | ${cells.join(" | ")} | ${run("gzip", "-c", file).seconds} s |`);
  }
  console.log("\n| Past a limit | Refused in | Memory |\n|---|---|---|");
  for (const [name, make] of Object.entries(pastLimits)) {
    const { seconds, megabytes, said } = await importing(make());
    console.log(`| ${name} | ${said ? `${seconds} s` : "not refused"} | ${megabytes} MB |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
