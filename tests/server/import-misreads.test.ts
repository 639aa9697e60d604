import { expect, test } from "vitest";
import { brief, imported, workbook } from "../support/files.ts";
import { Server } from "../support/server.ts";

const lines = (...rows) => rows.map((row) => [row].flat().join("\t")).join("\n");
const whys = (findings) => findings.map(({ why }) => why);

const blackboard = [
  ["MC", "Longest, by far?", "Po", "Incorrect", "Nile", "correct"],
  ["MA", "<p>Seas?</p>", "Baltic", "Correct", "Alps", "incorrect", "Aegean", "CORRECT"],
  ["TF", "Ice floats.", "true"],
  ["FIB", "Home of London?", "UK", "Britain"],
  ["NUM", "Root of 2?", "1.41", "0.01"],
  ["FIB_PLUS", "The [x] is a star.", "x", "Sun"],
  ["FIB_PLUS", "[a] and [b]", "a", "one", "", "b", "two"],
  ["ESS", "Discuss."],
  ["ORD", "Order these.", "a", "b"],
  ["MC", "Broken?", "a", "correct", "b"],
];

test.each([
  ["text", () => lines(...blackboard)],
  ["a workbook", () => workbook({ Sheet1: blackboard.with(1, blackboard[1].with(1, "Seas?")) })],
])("Blackboard's rows, as %s", async (_, file) => {
  const read = imported(await file());
  expect(brief(read)).toEqual([
    "choice: Longest, by far? [Po|*Nile]",
    "multi: Seas? [*Baltic|Alps|*Aegean]",
    "true-false: Ice floats. [*True|False]",
    "text: Home of London? [*UK|*Britain]",
    "number: Root of 2? [*1.41] ±0.01",
    "text: The _____ is a star. [*Sun]",
  ]);
  expect(whys(read.skipped).join()).toMatch(/one gap.*essay.*3 to 8 items.*followed by/);
});

test("Anki's headers say which columns are fields, and a cloze is a question for each gap", () => {
  const read = imported(
    lines(
      "#separator:Semicolon",
      "#html:true",
      "#guid column:1",
      "#tags column:4",
      'x1;"River of <b>Cairo</b>?[sound:a.mp3]";"Nile&nbsp;";geo',
      "x2;{{c1::Rome}} is on the {{c2::Tiber::river}}.;It flows south.;geo",
    ),
  );
  expect(brief(read)).toEqual([
    "text: River of Cairo? [*Nile]",
    "text: _____ is on the Tiber. [*Rome]",
    "text: Rome is on the _____ (river). [*Tiber]",
  ]);
  expect(read.questions.map(({ explanation }) => explanation).join("|")).toBe(
    "|It flows south.|It flows south.",
  );
  expect(read.changed.map(({ where }) => where)).toEqual([
    'column A ("x1")',
    'column D ("geo")',
    'row 5 ("River of Cairo?")',
  ]);
});

test.each([
  "Question,Correct answer,Alternative answer 1,Alternative answer 2\nLondon?,UK,Britain,England",
  "Question,Correct answer 1,Correct answer 2,Correct answer 3\nLondon?,UK,Britain,England",
  'Question,Answer,Also accept\nLondon?,UK,"Britain, England"',
  "Question,Accepted answers\nLondon?,UK; Britain; England",
  "Question,Answer\nLondon?,UK|Britain|England",
  "Question;Réponse;Réponse acceptée 1;Réponse acceptée 2\nLondon?;UK;Britain;England",
  "Pregunta;Respuesta;Respuestas aceptadas\nLondon?;UK;Britain / England",
  "السؤال,الإجابة,إجابة بديلة 1,إجابة بديلة 2\nLondon?,UK,Britain,England",
  "Question,Answer,Alternative 1,Alternative 2\nLondon?,UK,Britain,England\nParis?,France",
])("other right answers are accepted: %j", (file) => {
  expect(brief(imported(file))[0]).toBe("text: London? [*UK|*Britain|*England]");
});

test("alternatives are choices if a key picks one, and are asked about if they could be either", () => {
  expect(
    brief(imported("Question,Alternative answer 1,Alternative answer 2,Key\nSky?,red,blue,B")),
  ).toEqual(["choice: Sky? [red|*blue]"]);
  expect(
    imported("Question,Correct answer,Alternative 1,Alternative 2\nSky?,blue,red,tan").refusal,
  ).toContain("wrong choices, or more right answers");
});

test.each([
  "Question,Correct answer,Margin of error\nHow far?,20,0.5",
  "Question,Answer,+/-\nHow far?,20,±0.5",
  "Question,Answer,Answer tolerance\nHow far?,20,2.5%",
  "Question;Réponse;Marge d’erreur\nHow far?;20;0.5",
  "Question,Answer\nHow far?,20 ± 0.5",
])("a tolerance is kept: %j", (file) => {
  expect(brief(imported(file))).toEqual(["number: How far? [*20] ±0.5"]);
});

test("a form that is asked for stays text, and a tolerance makes a number of it", () => {
  expect(brief(imported("Question,Answer,Tolerance\nA?,2³\nB?,3/4\nC?,|x|\nD?,1/3,0.01"))).toEqual([
    "text: A? [*2³]",
    "text: B? [*3/4]",
    "text: C? [*|x|]",
    "number: D? [*1/3] ±0.01",
  ]);
});

test.each(["Falso", "Misspelling", "Do not accept", "Other answer"])(
  "nothing under %j is accepted",
  (name) => {
    const { questions = [] } = imported(
      `Question,Correct answer,${name} 1,${name} 2\nSky?,blue,red,tan`,
    );
    expect(questions.flatMap(({ correct }) => correct)).not.toContain("red");
  },
);

test("every column that is not used is named", () => {
  const read = imported("Question,Answer,Unit,Feedback,Rationale,Spare\nFar?,5,km,a,b,,stray");
  expect(read.changed).toEqual(
    ['C ("Unit")', 'E ("Rationale")', 'G ("stray")'].map((name) => ({
      where: `column ${name}`,
      why: "it is not used",
    })),
  );
});

test.each([": ", " - ", " — ", " = ", ","])("a meaning keeps its commas after %j", (mark) => {
  const pairs = [
    ["melting", "solid to liquid, by heating"],
    ["freezing", "liquid to solid, by cooling - slowly"],
  ];
  expect(brief(imported(pairs.map((pair) => pair.join(mark)).join("\n")))).toEqual(
    pairs.map(([term, meaning]) => `text: ${term} [*${meaning}]`),
  );
});

test("a colon or a sum inside a table's question parts nothing", () => {
  expect(brief(imported("Solve: 2+2, 4\nSolve: 3+3, 6"))[0]).toBe("number: Solve: 2+2 [*4]");
  expect(brief(imported("7 - 3 = 4\n9 - 1 = 8"))[0]).toBe("number: 7 - 3 [*4]");
});

test.each([
  ["b) A wall", "choice: Which? [Sap|*A wall|Air]"],
  ["A wall", "choice: Which? [Sap|*A wall|Air]"],
  ["(c)", "choice: Which? [Sap|A wall|*Air]"],
  ["A and C", "multi: Which? [*Sap|A wall|*Air]"],
  ["a) Sap, c) Air", "multi: Which? [*Sap|A wall|*Air]"],
  ["b) Sap", undefined],
])("a numbered Aiken question with the answer %j", (key, question) => {
  const read = imported(`1. Which?\na) Sap\nb) A wall\nc) Air\nAnswer: ${key}\nExplanation: So.`);
  expect([brief(read)[0], read.skipped.length]).toEqual([question, question ? 0 : 1]);
  if (question) expect(read.questions[0].explanation).toBe("So.");
});

test("QTI says whether capitals matter and whether choices are shuffled", () => {
  const item = (response, test) =>
    `<item><presentation><mattext>Which?</mattext>${response}</presentation><respcondition><conditionvar>${test}</conditionvar><setvar>1</setvar></respcondition></item>`;
  const label = (id) => `<response_label ident="${id}"><mattext>${id}</mattext></response_label>`;
  const { questions } = imported(
    `<questestinterop>${item("<response_str/>", '<varequal case="Yes">Co</varequal>')}${item(`<response_lid><render_choice shuffle="No">${label("a")}${label("b")}</render_choice></response_lid>`, "<varequal>a</varequal>")}</questestinterop>`,
  );
  expect(questions).toMatchObject([{ matchCase: true }, { keepOrder: true }]);
});

test("exports are written as Moodle and spreadsheets need them", async () => {
  const server = await Server.start();
  const question = (kind, text, correct, choices = []) => ({
    kind,
    text,
    correct,
    choices,
    explanation: "",
  });
  const { id } = await server.post("/sets", {
    title: "Mixed",
    questions: [
      question("text", "Is \\(a<b\\)?\n\nSay.", ["a->b"]),
      question("number", "Numbers?", ["3/4", "1 1/2", "3 × 10^8", "-2.5"]),
      question("choice", "Which?", ["a"], ["a", "b", "None of the above"]),
    ],
  });
  const file = async (format) =>
    (await server.request("GET", `/sets/${id}/export/${format}`)).text();
  const [gift, xml, csv, json] = await Promise.all(["gift", "xml", "csv", "json"].map(file));
  expect(gift).not.toMatch(/\[plain]|->|<pre/);
  expect(xml).toContain("<shuffleanswers>false");
  expect(csv).toContain('"-2.5"');
  expect(json).not.toContain("origin");
  for (const each of [gift, xml]) {
    expect(brief(imported(each)).slice(0, 2)).toEqual([
      "text: Is \\(a<b\\)?\n\nSay. [*a->b]",
      "number: Numbers? [*0.75|*1.5|*300000000|*-2.5]",
    ]);
  }
  expect(brief(imported(csv))[1]).toBe("number: Numbers? [*3/4|*1 1/2|*3 × 10^8|*-2.5]");
});
