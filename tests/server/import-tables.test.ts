import { expect, test } from "vitest";
import { brief, imported, keptPng, links, png, workbook } from "../support/files.ts";

const heading = ["Question", "Option 1", "Option 2", "Option 3", "Answer"];
const rows = [
  ["Which is a café drink?", "Sand", "Tea", "Glue"],
  ["Which is a fruit?", "Pear", "Rock", "Sock"],
  ["Which is half of 3?", "2", "1", "1,5"],
];
const clean = [
  "choice: Which is a café drink? [Sand|*Tea|Glue]",
  "choice: Which is a fruit? [*Pear|Rock|Sock]",
  "choice: Which is half of 3? [2|1|*1,5]",
];
const keyed = (...keys) => rows.map((row, at) => [...row, keys[at]]);
const lettered = keyed("B", "A", "C");
const csv = (table, separator = ",", end = "\n") =>
  table
    .map((row) =>
      row.map((cell) => (`${cell}`.includes(separator) ? `"${cell}"` : cell)).join(separator),
    )
    .join(end);
const plain = csv([heading, ...lettered]);

test.each([
  ["letters", plain],
  ["small letters with brackets", csv([heading, ...keyed("b)", "a)", "c)")])],
  ["the choice's text, in another case", csv([heading, ...keyed("tea", "PEAR", "1.5")])],
  ["places from 1", csv([heading, ...keyed(2, 1, 3)])],
  ["places from 0", csv([heading, ...keyed(1, 0, 2)])],
  ["places with decimals", csv([heading, ...keyed("2.0", "1,0", "3.00")], ";")],
  ["the column's heading", csv([heading, ...keyed("Option 2", "option1", "Option 3")])],
  ["semicolons and CRLF", csv([heading, ...lettered], ";", "\r\n")],
  ["tabs", csv([heading, ...lettered], "\t")],
  ["a sep= line", `sep=|\n${csv([heading, ...lettered], "|")}`],
  ["Windows text", Buffer.from(plain, "latin1")],
  ["UTF-16", Buffer.from(`\ufeff${plain}`, "utf16le")],
  [
    "a title and empty rows",
    csv([["Week 3", "", ""], [], ["Class:", "5B"], heading, ["", ""], ...lettered, []]),
  ],
  [
    "a padded, upper-case heading",
    csv([heading.map((cell) => ` ${cell.toUpperCase()} `), ...lettered]),
  ],
  ["no heading", csv(lettered)],
  ["its columns in reverse", csv([heading, ...lettered].map((row) => row.toReversed()))],
  ["a Markdown fence", `\`\`\`csv\n${plain}\n\`\`\`\n`],
  [
    "a Finnish heading",
    csv([["Kysymys", "Vaihtoehto 1", "Vaihtoehto 2", "Vaihtoehto 3", "Oikea"], ...lettered]),
  ],
  ["a heading with no clue", csv([["Swali", "Kwanza", "Pili", "Tatu", "Jibu"], ...lettered])],
  [
    "a number, a topic and the key first",
    csv([
      ["N", "Aihe", "Kysymys", "Oikea", "Eka", "Toka", "Kolmas"],
      ...lettered.map((row, at) => [at + 1, "Food", row[0], row[4], ...row.slice(1, 4)]),
    ]),
  ],
  ["a time limit and no heading", csv(lettered.map((row) => [...row.slice(0, 4), 20, row[4]]))],
  [
    "lettered choices in one cell",
    csv(lettered.map(([text, a, b, c, key]) => [text, `A. ${a}; B. ${b}; C. ${c}`, key])),
  ],
])("a table reads the same with %s", (_, file) => {
  const read = imported(file);
  expect([brief(read), read.skipped]).toEqual([clean, []]);
});

test("where two readings fit, the command names the doubt and takes the answer", () => {
  const sums = "Question,A,B,C,Key\n1+1,2,3,1,2\n1+2,3,1,2,3\n";
  expect(imported(sums).refusal).toMatch(
    /column E could be the right choice's own text.*counting from 1.*--columns question,choice,choice,choice,key/,
  );
  const columns = ["--columns", "question,choice,choice,choice,key", "--key"];
  expect(brief(imported(sums, ...columns, "text"))).toEqual([
    "choice: 1+1 [*2|3|1]",
    "choice: 1+2 [*3|1|2]",
  ]);
  expect(imported("Sky?,red,blue,tan,1\nSea?,red,tan,blue,2\n").refusal).toMatch(/from 1.*from 0/);
  expect(imported("Sky?,blue,red,tan\nGrass?,green,red,pink\n").refusal).toContain(
    "no column names",
  );
});

test.each([
  ["row numbers", (at) => at + 1],
  ["one label", () => "Easy"],
])("a table with %s in place of its questions is asked about", (_, first) => {
  const table = [["", ...heading.slice(1)], ...lettered.map((row, at) => row.with(0, first(at)))];
  expect(imported(csv(table)).refusal).toContain("column A may hold labels or row numbers");
});

test("a faulty row is listed by its place, and the rest is read", () => {
  const read = imported(`${plain}\nWhich is odd?,a1,b1,c1,F\nNo answers here\n,x,y,z,A`);
  expect(brief(read)).toEqual(clean);
  expect(read.skipped).toEqual([
    { where: 'row 5 ("Which is odd?")', why: 'its right answer, "F", names none of its choices' },
    { where: 'row 6 ("No answers here")', why: "it has no right answer" },
    { where: "row 7", why: "it has no text" },
  ]);
});

test("Blooket takes any one of several keys, and has typed questions", () => {
  const read = imported(`"Blooket\nImport Template",,,,,,,
Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)",
1,1 + 1?,2,1,two,20,"1,3",\n2,Spell 4,four,,,,,typing\n3,,,,,,,`);
  expect([brief(read), read.skipped]).toEqual([
    ["choice: 1 + 1? [*2|1|*two]", "text: Spell 4 [*four]"],
    [],
  ]);
});

test("Gimkit's right answer is mixed in among the wrong ones", () => {
  const lines = Array.from({ length: 30 }, (_, at) => `Sum ${at}?,${at},x,y,None of the above`);
  const { questions } = imported(
    [
      "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)",
      ...lines,
    ].join("\n"),
  );
  expect(questions.map(({ correct }) => correct)).toEqual(lines.map((_, at) => [`${at}`]));
  expect(new Set(questions.map(({ choices, correct }) => choices.indexOf(correct[0])))).toEqual(
    new Set([0, 1, 2]),
  );
});

test.each([
  ["\t", "\n"],
  [",", "\n"],
  ["---", "\n"],
  [" - ", "\r\n"],
  [",", ";"],
  ["\t", ";"],
])("a Quizlet list with %j and %j", (within, between) => {
  const list = [
    ["dog", "le chien"],
    ['a 6" rule', '"la" règle'],
    ["seven", "7"],
  ];
  expect(brief(imported(list.map((card) => card.join(within)).join(between)))).toEqual([
    "text: dog [*le chien]",
    'text: a 6" rule [*"la" règle]',
    "number: seven [*7]",
  ]);
});

test.each([false, true])("a Kahoot workbook, with shared strings: %s", async (shared) => {
  const top = [
    "",
    "Question - max 120 characters",
    ...[1, 2, 3].map((n) => `Answer ${n} - max 75 characters`),
    "Time limit (sec) – 5, 10",
    "Correct answer(s) - choose at least one",
  ];
  const sheet = [
    [],
    ["", "Quiz template"],
    top,
    [1, "2 - 1?", 2, 1, 0.30000000000000004, 20, 2],
    [2, "Odd?", 1, 2, 3, 20, 1.3],
    [3],
  ];
  const read = imported(await workbook({ Sheet1: sheet }, { shared }));
  expect([brief(read), read.skipped]).toEqual([
    ["choice: 2 - 1? [2|*1|0.3]", "choice: Odd? [*1|2|*3]"],
    [],
  ]);
});

test("a Quizizz workbook has a row of help, and kinds", async () => {
  const read = imported(
    await workbook({
      "Create a Quiz": [
        [
          "Question Text",
          "Question Type",
          "Option 1",
          "Option 2",
          "Option 3",
          "Correct Answer",
          "Image Link",
          "Answer explanation",
        ],
        [
          "Text of the question (required)",
          "Question Type",
          "Text for option 1",
          "Text for option 2",
        ],
        [
          "Even?",
          "Checkbox",
          "two",
          "three",
          "four",
          "1,3",
          "https://pictures.test/a.png",
          "They halve.",
        ],
        ["Big cat?", "Fill-in-the-Blank", "lion", "tiger"],
        ["Like it?", "Poll", "yes", "no"],
      ],
    }),
  );
  expect(brief(read)).toEqual(["multi: Even? [*two|three|*four]", "text: Big cat? [*lion|*tiger]"]);
  expect(read.questions[0].explanation).toBe("They halve.");
  expect(read.skipped).toEqual([
    { where: 'row 5 ("Like it?")', why: 'its kind, "Poll", cannot be played' },
  ]);
  expect(read.changed[0].why).toContain("on the web");
});

test("a workbook's cells read as they are shown, with their pictures, and notes are set aside", async () => {
  const more = {
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;#,##0.00"/></numFmts><cellXfs>${[0, 9, 164, 14, 12].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    "xl/worksheets/_rels/s0.xml.rels": links({ d: "../drawings/d.xml" }),
    "xl/drawings/d.xml":
      '<wsDr><oneCellAnchor><from><row>1</row></from><pic><blip embed="p"/></pic></oneCellAnchor></wsDr>',
    "xl/drawings/_rels/d.xml.rels": links({ p: "/xl/media/p.png" }),
    "xl/media/p.png": png,
  };
  const sheets = {
    Quiz: [
      heading,
      ["Half?", [0.5, 1], [5, 2], [0.75, 4], "A"],
      ["When?", [45293, 3], "never", "", "A"],
    ],
    Notes: [
      ["Made by", "the science team"],
      ["Checked", "in May"],
    ],
  };
  const read = imported(await workbook(sheets, { more, tail: '<drawing r:id="d"/>' }));
  expect(brief(read)).toEqual([
    "choice: Half? [*50%|£5.00|3/4]",
    "choice: When? [*2024-01-02|never]",
  ]);
  expect(read.questions[0].picture.data).toBe(keptPng());
  expect(read.changed).toEqual([
    { where: 'sheet "Quiz", row 3 ("When?")', why: expect.stringContaining("date") },
  ]);
  expect(read.skipped).toEqual([
    { where: 'sheet "Notes", every row', why: expect.stringContaining("notes") },
  ]);
});

test.each(["dog,chien\n\n\n", "dog,chien;;\n\n"])("one row above empty lines: %j", (text) => {
  expect(imported(text).questions.map(({ text }) => text)).toEqual(["dog"]);
});

test("a key's number follows the headings of columns that were moved", () => {
  const rows = [
    "Question,Answer 3 (Optional),Answer 2,Answer 1,Correct answer",
    "Cairo?,Niger,Congo,Nile,1",
    "Vienna?,Danube,Rhine,Elbe,3",
  ];
  const keys = imported(rows.join("\n")).questions.flatMap(({ correct }) => correct);
  expect(keys).toEqual(["Nile", "Danube"]);
});
