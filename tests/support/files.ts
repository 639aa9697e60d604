import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import JSZip from "jszip";
import { program, scratch } from "./server.ts";

export const png = readFileSync("tests/models/photos/1.png");

/** What `quizisles import` makes of some bytes, or its `refusal`. */
export function imported(bytes, ...options) {
  const file = join(scratch(), "questions");
  writeFileSync(file, bytes);
  const run = spawnSync(program, ["import", file, "--json", ...options], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (run.status === 1) return { refusal: run.stderr };
  return JSON.parse(run.stdout);
}

/** That picture as a data URL, as it is once the program has written it again. */
export function keptPng() {
  const picture = { alt: "", data: `data:image/png;base64,${png.toString("base64")}` };
  const question = { kind: "text", text: "What?", choices: [], correct: ["A cup"], picture };
  return imported(JSON.stringify([question])).questions[0].picture.data;
}

/** Each question on a line: its kind, its text, and its answers with a star on the right ones. */
export function brief({ questions, refusal }) {
  if (refusal) return refusal;
  return questions.map(({ kind, text, choices, correct, tolerance }) => {
    const answers = (choices.length > 0 ? choices : correct).map((each) =>
      correct.includes(each) ? `*${each}` : each,
    );
    return `${kind}: ${text} [${answers.join("|")}]${tolerance ? ` ±${tolerance}` : ""}`;
  });
}

export function zipped(files) {
  const zip = new JSZip();
  for (const [name, bytes] of Object.entries(files)) zip.file(name, bytes);
  return zip.generateAsync({ type: "nodebuffer", compression: "DEFLATE" });
}

export function links(targets) {
  const each = Object.entries(targets).map(
    ([id, to]) => `<Relationship Id="${id}" Target="${to}"/>`,
  );
  return `<Relationships>${each.join("")}</Relationships>`;
}

/** A cell is text, a number, or [number, style]. `more` adds parts, and `tail` ends the first sheet. */
export function workbook(sheets, { shared = false, more = {}, tail = "" } = {}) {
  const strings = [];
  const cell = (value, address) => {
    if (value === "") return "";
    if (typeof value !== "string") {
      const [number, style = 0] = [value].flat();
      return `<c r="${address}" s="${style}"><v>${number}</v></c>`;
    }
    if (!shared) return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
    strings.push(
      `<si><r><t>${value[0]}</t></r><r><t>${value.slice(1)}</t></r><rPh><t>x</t></rPh></si>`,
    );
    return `<c r="${address}" t="s"><v>${strings.length - 1}</v></c>`;
  };
  const names = Object.keys(sheets);
  const parts = Object.values(sheets).map((rows, sheet) => {
    const xml = rows.map(
      (row, at) =>
        `<row r="${at + 1}">${row.map((each, column) => cell(each, `${"ABCDEFGHIJ"[column]}${at + 1}`)).join("")}</row>`,
    );
    return [
      `xl/worksheets/s${sheet}.xml`,
      `<worksheet xmlns:r="r"><sheetData>${xml.join("")}</sheetData>${sheet ? "" : tail}</worksheet>`,
    ];
  });
  return zipped({
    ...Object.fromEntries(parts),
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links(
      Object.fromEntries(names.map((_, at) => [`r${at}`, `worksheets/s${at}.xml`])),
    ),
    "xl/sharedStrings.xml": `<sst>${strings.join("")}</sst>`,
    ...more,
  });
}
