// Times `quizisles import` in each format at two sizes, beside `gzip` on the same file as a measure
// of the machine. Then it times worksheets, also by `POST /import`, and files past the limits. It
// needs GNU time, for the memory.
// Usage: node bench/import.ts
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import JSZip from "jszip";
import { type Serving, withServer } from "./serving.ts";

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

const rowsOf = (length: number): string[][] =>
  Array.from({ length }, (_, at) => [
    `Which of these animals lives on island number ${at}?`,
    ...["otter", "heron", "badger", "newt"].map((animal) => `The ${animal} ${at}`),
  ]);

const linesOf = (rows: string[][]): string[][] =>
  rows.map(([text, ...choices], number) => [
    `${number + 1}. ${text}`,
    ...choices.map((choice, at) => `${"abcd"[at]}) ${choice}`),
    "Answer: a",
  ]);

const word = (body: string): Bytes => zipped({ "word/document.xml": `<body>${body}</body>` });
const sheet = (rows: string): Bytes =>
  zipped({ "content.xml": `<spreadsheet><table name="A">${rows}</table></spreadsheet>` });

function pdf(pages: (string | Buffer)[]): Buffer {
  const kids = pages.map((_, at) => `${3 + 2 * at} 0 R`).join(" ");
  const objects = [
    "<</Pages 2 0 R>>",
    `<</Kids[${kids}]/MediaBox[0 0 612 792]/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>>>`,
    ...pages.flatMap((content, at) => {
      const packed = deflateSync(content, { level: 1 }).toString("latin1");
      const stream = `<</Length ${packed.length}/Filter/FlateDecode>>stream\n${packed}\nendstream`;
      return [`<</Contents ${4 + 2 * at} 0 R>>`, stream];
    }),
  ].map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join("")}trailer<</Root 1 0 R>>`, "latin1");
}

const worksheets: typeof formats = {
  Text: (rows) => linesOf(rows).flat().join("\n"),
  Word: (rows) =>
    word(
      each(linesOf(rows), (lines) => `<p><r><t>${lines.join("</t></r></p><p><r><t>")}</t></r></p>`),
    ),
  PDF: (rows) => {
    const shown = linesOf(rows).flatMap((lines) =>
      lines.map((line) => `(${line.replace(")", "\\)")}) Tj T*`),
    );
    const page = (at: number) =>
      `BT /F 12 Tf 14 TL 50 730 Td ${shown.slice(48 * at, 48 * at + 48).join("\n")} ET`;
    return pdf(Array.from({ length: Math.ceil(shown.length / 48) }, (_, at) => page(at)));
  },
  ods: (rows) =>
    sheet(
      each(
        rows,
        (row) =>
          `<table-row>${[...row, "A"].map((cell) => `<table-cell><p>${cell}</p></table-cell>`).join("")}</table-row>`,
      ),
    ),
};

async function timeWorksheets({ request }: Serving): Promise<void> {
  console.log("\n| Command / route | 12 questions | 1,000 | 10,000 |\n|---|---|---|---|");
  for (const [name, write] of Object.entries(worksheets)) {
    const cells = [];
    for (const length of [12, 1000, 10_000]) {
      const { seconds } = await importing(write(rowsOf(length)));
      const [body, start] = [readFileSync(file), performance.now()];
      const reply = await (await request("/import", { method: "POST", body })).text();
      const route = ((performance.now() - start) / 1000).toFixed(2);
      cells.push(
        JSON.parse(reply).questions?.length === length ? `${seconds} / ${route} s` : "misread",
      );
    }
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
}

const large = 99 * 2 ** 20;
const pastLimits: Record<string, () => Bytes> = {
  "A file of 500 MB": () => Buffer.alloc(500 * 2 ** 20, "a"),
  "A zip that unpacks to 300 MB": () => zipped({ "a.xml": Buffer.alloc(300 * 2 ** 20) }),
  "99 MB of nested XML": () => "<quiz>".padEnd(large, "<a>"),
  "99 MB of nested JSON": () => Buffer.alloc(large, "["),
  "99 MB of JSON values": () => "[[".padEnd(large, "0,"),
  "99 MB of rows": () => Buffer.alloc(large, "dog,chien\n"),
  "99 MB of GIFT": () => Buffer.alloc(large, "Is it?{T}\n\n"),
  "99 MB of worksheet": () => Buffer.alloc(large, "1. Is it?\na) Yes*\nb) No\n"),
  "A Word file of 99 MB of paragraphs": () =>
    word("<p><r><t>Is it?</t></r></p>".repeat(large / 27)),
  "A PDF that unpacks to 300 MB": () => pdf([Buffer.alloc(300 * 2 ** 20, " ")]),
  "A PDF of 99 MB of letters": () => pdf([Buffer.alloc(large, "BT /F 9 Tf (Is it?) Tj ET\n")]),
  "An .ods row repeated a billion times": () =>
    sheet(
      '<table-row number-rows-repeated="1000000000"><table-cell><p>a</p></table-cell></table-row>',
    ),
};

try {
  console.log("| Format | 10,000 questions | 100,000 | `gzip` of the 100,000 |\n|---|---|---|---|");
  for (const [name, write] of Object.entries(formats)) {
    const cells = [];
    for (const length of [10_000, 100_000]) {
      const { seconds, said } = await importing(write(rowsOf(length)));
      cells.push(said || `${seconds} s`);
    }
    console.log(`| ${name} | ${cells.join(" | ")} | ${run("gzip", "-c", file).seconds} s |`);
  }
  await withServer(timeWorksheets);
  console.log("\n| Past a limit | Refused in | Memory |\n|---|---|---|");
  for (const [name, make] of Object.entries(pastLimits)) {
    const { seconds, megabytes, said } = await importing(make());
    console.log(`| ${name} | ${said ? `${seconds} s` : "not refused"} | ${megabytes} MB |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
