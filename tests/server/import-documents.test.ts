import { expect, test } from "vitest";
import {
  paragraph,
  pdfFile,
  pdfPage,
  run,
  wordFile,
  wordPicture,
  wordTable,
} from "../support/documents.ts";
import { brief, imported, keptPng, png, zipped } from "../support/files.ts";

const rivers = ["choice: Cairo? [Congo|*Nile|Niger]", "choice: Vienna? [*Danube|Rhine|Elbe]"];
const rows = [
  ["Cairo?", "Congo", "Nile", "Niger"],
  ["Vienna?", "Danube", "Rhine", "Elbe"],
];
const marking = (look) => (text) => run(text, /Nile|Danube/.test(text) ? look : "");
const listed = (look) =>
  rows.flatMap(([text, ...choices]) => [
    paragraph(run(text, "<w:b/>"), 0),
    ...choices.map((choice) => paragraph(marking(look)(choice), 1)),
  ]);

test.each([
  ["bold", listed("<w:b/>")],
  ["a style", listed('<w:rStyle w:val="Strong"/>')],
  ["highlight", listed('<w:highlight w:val="yellow"/>')],
  [
    "a chatbot's stars",
    rows.flatMap(([text, ...choices]) => [
      paragraph(`**${text}**`, 0),
      ...choices.map((choice) => paragraph(choice.replace(/Nile|Danube/, "**$&**"), 1)),
    ]),
  ],
  ["underlining", listed('<w:u w:val="single"/>')],
  ["colour", listed('<w:color w:val="FF0000"/>')],
  [
    "a table of keys",
    [
      listed(""),
      wordTable([
        ["No", "1", "2", "3"],
        ["Key", "B", "A", "C"],
      ]),
    ]
      .flat()
      .toSpliced(
        8,
        0,
        paragraph("Cairo?", 0),
        ...["Congo", "Niger", "Nile"].map((text) => paragraph(text, 1)),
      ),
  ],
  [
    "a table of questions",
    wordTable([
      ["Question", "A", "B", "C", "Answer"],
      [...rows[0], "B"],
      [...rows[1], "A"],
    ]),
  ],
  ["bold in a table", wordTable(rows.map((row) => row.map(marking("<w:b/>"))))],
  [
    "choices in a table",
    rows.flatMap(([text, ...choices]) => [
      paragraph(text, 0),
      wordTable([choices.map((choice, at) => run(`${"ABC"[at]}. `) + marking("<w:b/>")(choice))]),
    ]),
  ],
])("a Word file with %s", async (_, blocks) => {
  const read = imported(await wordFile(paragraph("Rivers"), paragraph("Name: ______"), blocks));
  expect([brief(read).slice(0, 2), read.skipped]).toEqual([rivers, []]);
});

test("Word's equations, raised digits and pictures are kept, and its deleted text is not", async () => {
  const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const equation = `<m:oMath><m:f><m:num><m:sSup><m:e>${math("x")}</m:e><m:sup>${math("2")}</m:sup></m:sSup></m:num><m:den><m:rad><m:deg/><m:e>${math("4")}</m:e></m:rad></m:den></m:f></m:oMath>`;
  const read = imported(
    await wordFile(
      paragraph(
        `${run("Is ")}${equation}<w:del>${run(" not")}</w:del>${run(" in m")}${run("2", '<w:vertAlign w:val="superscript"/>')}${run("?")}`,
        0,
      ),
      paragraph(wordPicture),
      paragraph("Answer: yes"),
    ),
  );
  expect(brief(read)).toEqual([String.raw`text: Is \(\frac{{x}^{2}}{\sqrt{4}}\) in m²? [*yes]`]);
  expect(read.questions[0].picture).toEqual({ alt: "A cup", data: keptPng() });
});

test("Word's pictures can be choices", async () => {
  const { questions } = imported(
    await wordFile(
      paragraph("Which is the cat?", 0),
      paragraph(wordPicture, 1),
      paragraph(wordPicture, 1),
      paragraph("Answer: b"),
    ),
  );
  expect(questions[0].choicePictures.map(Boolean)).toEqual([true, true]);
  expect(questions[0].correct).toEqual([questions[0].choices[1]]);
});

test("pairs in Word are read from a table or from lines", async () => {
  const pairs = [
    ["cat", "chat"],
    ["dog", "chien"],
    ["bird", "oiseau"],
  ];
  for (const blocks of [wordTable(pairs), pairs.map((pair) => paragraph(pair.join(" – "), 0))]) {
    expect(brief(imported(await wordFile(blocks)))).toEqual(
      pairs.map(([term, meaning]) => `text: ${term} [*${meaning}]`),
    );
  }
});

test("a PDF's questions go on over its pages, and bold type or coloured ground is the key", () => {
  const foot = (page) => ` BT /F 9 Tf 280 30 Td (Rivers, page ${page}) Tj ET`;
  const bold = pdfFile([
    pdfPage([
      "Rivers",
      "1. Cairo?",
      "a) Congo",
      "!b) Nile",
      "c) Niger",
      "2. Vienna?",
      "!a) Danube",
    ]) + foot(1),
    pdfPage(["b) Rhine", "c) Elbe"]) + foot(2),
  ]);
  expect(brief(imported(bold))).toEqual(rivers);
  const lit = `1 1 0 rg 50 729 60 13 re f 0 g ${pdfPage(["1. Cairo?", "a) Congo", "b) Nile", "c) Niger"])}`;
  expect(brief(imported(pdfFile([lit])))).toEqual([rivers[0]]);
});

const openSheet = (body) =>
  zipped({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<document>${body}</document>`,
  });

test("an .ods workbook, with repeated cells and a hidden sheet", async () => {
  const cell = (text, more = "") => `<table-cell ${more}><p>${text}</p></table-cell>`;
  const row = (...cells) =>
    `<table-row>${cells.join("")}<table-cell number-columns-repeated="1000"/></table-row>`;
  const read = imported(
    await openSheet(
      `<style name="h"><table-properties display="false"/></style><table name="A">${row(cell("Question"), cell("Answer"))}${row(cell("Is<s/><span>it</span> odd?"), cell("No"))}${row(cell("7", 'number-columns-repeated="2"'))}<table-row number-rows-repeated="1048000"/></table><table name="B" style-name="h">${row(cell("Hidden?"), cell("Yes"))}</table>`,
    ),
  );
  expect(brief(read)).toEqual(["text: Is it odd? [*No]", "number: 7 [*7]"]);
});

test("QTI 2.1", async () => {
  const item = (type, keys, body) =>
    `<assessmentItem xmlns="urn:qti"><responseDeclaration identifier="R" ${type}><correctResponse>${keys.map((key) => `<value>${key}</value>`).join("")}</correctResponse></responseDeclaration><itemBody>${body}</itemBody></assessmentItem>`;
  const choices = (name) =>
    ["a", "b", "c"]
      .map(
        (id) =>
          `<${name} identifier="${id}">${id}${id}<feedbackInline>No</feedbackInline></${name}>`,
      )
      .join("");
  const read = imported(
    await zipped({
      "1.xml": item(
        'cardinality="single"',
        ["b"],
        `<p>Is <b>this</b> one?<img src="p.png" alt="A cup"/></p><choiceInteraction>${choices("simpleChoice")}</choiceInteraction>`,
      ),
      "2.xml": item(
        'cardinality="multiple"',
        ["a", "c"],
        `<choiceInteraction><prompt>Some <math><msup><mi>x</mi><mn>2</mn></msup></math>?</prompt>${choices("simpleChoice")}</choiceInteraction>`,
      ),
      "3.xml": item(
        'baseType="float"',
        ["2.5"],
        "<p>Half of 5 is <textEntryInteraction/> exactly.</p>",
      ),
      "4.xml": item(
        "",
        ["c"],
        `<p>Pick <inlineChoiceInteraction>${choices("inlineChoice")}</inlineChoiceInteraction>.</p>`,
      ),
      "5.xml": item(
        "",
        [],
        "<extendedTextInteraction><prompt>Discuss.</prompt></extendedTextInteraction>",
      ),
      "p.png": png,
    }),
  );
  expect(brief(read)).toEqual([
    "choice: Is this one? [aa|*bb|cc]",
    "multi: Some \\({x}^{2}\\)? [*aa|bb|*cc]",
    "number: Half of 5 is _____ exactly. [*2.5]",
    "choice: Pick _____. [aa|bb|*cc]",
  ]);
  expect([read.questions[0].picture.data, read.skipped.length]).toEqual([keptPng(), 1]);
});

test.each([
  ["a scan", () => pdfFile(["q 595 0 0 842 0 0 cm /Scan Do Q"]), "as a scan does"],
  ["a locked PDF", () => pdfFile([pdfPage(["x"])], "/Encrypt 9 0 R"), "locked"],
  ["half a PDF", () => pdfFile([pdfPage(["x"])]).subarray(0, 40), "damaged"],
  ["a PDF bomb", () => pdfFile([Buffer.alloc(101 * 2 ** 20, " ")]), "more than 100 MB"],
  ["a deep PDF", () => `%PDF-1.4\n1 0 obj ${"[".repeat(1e6)}`, "levels of nesting"],
  ["a Word bomb", () => zipped({ "word/document.xml": Buffer.alloc(101 * 2 ** 20) }), "100 MB"],
  ["a deep Word file", () => wordFile("<w:p>".repeat(1e5)), "100 levels"],
  [
    "a cell repeated without end",
    () =>
      openSheet(
        '<table><table-row number-rows-repeated="999999"><table-cell><p>x</p></table-cell></table-row></table>',
      ),
    "200000 rows",
  ],
])("%s is refused in one line that names the cause", async (_, make, cause) => {
  const { refusal } = imported(await make());
  expect(refusal).toContain(cause);
  expect(refusal.trim().split("\n")).toHaveLength(1);
});
