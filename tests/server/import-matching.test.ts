import { expect, test } from "vitest";
import { paragraph, wordFile, wordTable } from "../support/documents.ts";
import { brief, imported } from "../support/files.ts";

const asked = "Match each city to its river.";
const rows = [
  ["1. Cairo", "A. Seine"],
  ["2. Vienna", "B. Nile"],
  ["3. Paris", "C. Danube"],
];
const beside = (between) => rows.map((row) => row.join(between)).join("\n");
const column = (side) => rows.map((row) => row[side]).join("\n");
const key = "Answer key\n1. B\n2. C\n3. A";
const match = {
  kind: "match",
  text: asked,
  prompts: ["Cairo", "Vienna", "Paris"],
  correct: ["Nile", "Danube", "Seine"],
};

test.each([
  ["side by side", `${asked}\n${beside("\t")}\n\n${key}`],
  ["blanks", `${asked}\n${beside("    ").replace(/^/gm, "___ ")}\nAnswers: 1-B, 2-C, 3-A`],
  ["dashes", `${asked}\n${beside(" - ")}\nAnswer: B, C, A`],
  ["one above the other", `${asked}\n\n${column(0)}\n\nRivers:\n${column(1)}\n\n${key}`],
  ["the letters first", `## Part 2: Matching\n${asked}\n${column(1)}\n\n${column(0)}\n${key}`],
  [
    "a teacher's copy",
    `${asked}\n${beside("\t").replace(/^\d/gm, (n) => `_${"BCA"[n - 1]}_ ${n}`)}`,
  ],
  [
    "a table",
    `${asked}\n\n| Column A | Column B |\n|---|---|\n${beside(" | ").replace(/.+/g, "| $& |")}\n\n` +
      "Answers\n1. Cairo - B\n2. Vienna – C. Danube\n3. Seine",
  ],
])("a matching section with its key is one question: %s", (_, text) => {
  expect(imported(text)).toMatchObject({ questions: [match], skipped: [] });
});

test("it may be one question among others, with its key in their list", () => {
  const text = `1. Rome?\na) Po\nb) Tiber\n2. ${asked}\n${beside("\t")}\n3. London?\n\nAnswers\n1. b\n2. 1-B, 2-C, 3-A\n3. Thames`;
  expect(imported(text).questions).toMatchObject([
    { correct: ["Tiber"] },
    match,
    { correct: ["Thames"] },
  ]);
});

test("its numbers may count on from the section before", () => {
  const later = beside("\t").replace(/^\d/gm, (n) => +n + 1);
  const text = `1. Rome?\na) Po\nb) Tiber\n\n${asked}\n${later}\n5. London?\na) Thames\nb) Tay\n\nKey\n1-B 2-B 3-C 4-A 5-A`;
  expect(imported(text).questions).toMatchObject([
    { correct: ["Tiber"] },
    match,
    { correct: ["Thames"] },
  ]);
});

test.each([
  ["labels", [wordTable(rows)]],
  ["an instruction", [paragraph(asked), wordTable(rows.map((row) => row.map((x) => x.slice(3))))]],
])("with no key its rows are not taken for pairs, given %s", async (_, blocks) => {
  const { questions, unfinished } = imported(await wordFile(...blocks));
  expect(questions).toEqual([]);
  expect(unfinished).toMatchObject(
    match.prompts.map((text) => ({ text, choices: ["Seine", "Nile", "Danube"] })),
  );
});

test("lists that have choices of their own stay in their question", () => {
  const text = `1. ${asked}\nA. Cairo  1. Seine\nB. Vienna  2. Nile\nC. Paris  3. Danube\nCodes:\n(a) 1 2 3\n(b) 2 3 1\nAnswer: b`;
  expect(brief(imported(text))).toEqual([expect.stringMatching(/Cairo.*\[1 2 3\|\*2 3 1]/s)]);
});

const item = (values, body) =>
  `<assessmentItem><responseDeclaration identifier="R"><correctResponse>${values
    .map((value) => `<value>${value}</value>`)
    .join(
      "",
    )}</correctResponse></responseDeclaration><itemBody>${body}</itemBody></assessmentItem>`;
const parts = (tag, names) =>
  names.map((name) => `<${tag} identifier="${name[0]}">${name}</${tag}>`).join("");

test("QTI 2's orders and matches", () => {
  const items = parts("simpleChoice", ["Mars", "Venus", "Earth"]);
  const order = `<orderInteraction responseIdentifier="R"><prompt>Outwards</prompt>${items}</orderInteraction>`;
  expect(imported(item(["V", "E", "M"], order)).questions).toMatchObject([
    { kind: "order", text: "Outwards", correct: ["Venus", "Earth", "Mars"] },
  ]);
  const sets = [match.prompts, ["Seine", "Nile", "Danube", "Elbe"]]
    .map((names) => `<simpleMatchSet>${parts("simpleAssociableChoice", names)}</simpleMatchSet>`)
    .join("");
  const pairs = `<matchInteraction responseIdentifier="R"><prompt>${asked}</prompt>${sets}</matchInteraction>`;
  expect(imported(item(["P S", "C N", "V D"], pairs)).questions).toMatchObject([
    { ...match, choices: ["Nile", "Danube", "Seine", "Elbe"] },
  ]);
  expect(imported(item(["P S", "P E", "C N", "V D"], pairs)).questions).toEqual([]);
});
