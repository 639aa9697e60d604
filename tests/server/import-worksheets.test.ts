import { expect, test } from "vitest";
import { brief, imported } from "../support/files.ts";

const rivers = ["choice: Cairo? [Congo|*Nile|Niger]", "choice: Vienna? [*Danube|Rhine|Elbe]"];
const typed = ["text: Cairo? [*Nile]", "text: Vienna? [*Danube]"];
const first = "a) Congo\nb) Nile\nc) Niger";
const second = "a) Danube\nb) Rhine\nc) Elbe";
const unkeyed = `1. Cairo?\n${first}\n\n2. Vienna?\n${second}\n`;
const keyed = (one, two) => `1. Cairo?\n${first}\n${one}\n\n2. Vienna?\n${second}\n${two}\n`;
const marked = (mark) =>
  unkeyed
    .replace("b) Nile", mark)
    .replace("a) Danube", (line) =>
      line.replace(/(a)\) (.*)/, mark.replace(/\bb\)/, "$1)").replace("Nile", "$2")),
    );

test.each([
  [
    "a title and a name line",
    `Rivers\nName: ______  Date: ______\n${keyed("Answer: b", "Ans. A")}`,
  ],
  ["a sentence", keyed("The correct answer is B.", "Correct answer - (a) Danube")],
  ["a key's text", keyed("Réponse : nile", "✅ Answer: Danube.")],
  ["an unknown language", keyed("Vastaus: B", "Vastaus: A").replace(/(\d)\./g, "Kysymys $1:")],
  ["a bare letter", keyed("(b)", "A")],
  ["a key on the next line", keyed("Answer:\nb) Nile", "Answer:\nDanube")],
  ...[
    "*b) Nile",
    "b) *Nile",
    "b) Nile*",
    "b) Nile ✓",
    "b) Nile (correct)",
    "**b) Nile**",
    "b) ==Nile==",
    "- [x] b) Nile",
  ].map((mark) => [mark, marked(mark)]),
  ...[
    "Answer key\n1. b\n2. a",
    "Answers: 1. b 2. a",
    "1-B, 2-A",
    "1. B\n2. A",
    "## Rivers - Answers\n1) Nile\n2) a) Danube",
    "Corrigé\n| 1 | b |\n| 2 | a |",
    "Answers: b, a",
    "Answer 1: b\nAnswer 2: a",
  ].map((list) => [list, `${unkeyed}\n${list}`]),
  [
    "slashes",
    "1. Cairo? Congo / Nile / Niger\n2. Vienna?\nDanube / Rhine / Elbe\nAnswers\n1. Nile\n2. Danube",
  ],
  [
    "a verdict on each choice",
    unkeyed.replace(/\) (\w+)/g, (all, river) => `${all} (${/Nile|Danube/.test(river)})`),
  ],
  ["a choice said again", keyed("\nNile", "\nDanube")],
  [
    "keys folded away",
    keyed(
      "<details>\n<summary>Show answer</summary>\n\nB\n</details>",
      "<details><summary>Answer</summary>\n\n**Correct answer:** a\n\n</details>",
    ),
  ],
  ["numbers with levels", keyed("Answer: b", "Answer: a").replace(/(\d)\./g, "Q3.$1:")],
  ["commas", "1. Cairo?\nCongo, **Nile**, Niger\n2. Vienna?\n**Danube**, Rhine, Elbe"],
  ["a teacher's copy", `${unkeyed}\nAnswer key\n${marked("**b) Nile**")}`],
  [
    "choices in a line",
    "1. Cairo? a) Congo b) Nile c) Niger Answer: b\n2. Vienna?\nA. Danube\tB. Rhine\tC. Elbe\nAnswer: A",
  ],
  [
    "columns",
    "1. Cairo?\na) Congo\tc) Niger\nb) Nile\nAnswer: b\n2. Vienna?\na) Danube\tc) Elbe\nb) Rhine\nAnswer: a",
  ],
  [
    "numbered choices",
    "1. Cairo?\n1) Congo\n2) Nile\n3) Niger\nAnswer: 2\n2. Vienna?\n1. Danube\n2. Rhine\n3. Elbe\nAnswer: 1",
  ],
  [
    "choices between tabs",
    "Question 1: Cairo?\nA. Congo\t**B. Nile**\tC. Niger\nQuestion 2: Vienna?\n**A. Danube**\tB. Rhine\tC. Elbe",
  ],
  [
    "a list of options",
    "Cairo?\nOptions: Congo, Nile, Niger\nAnswer: Nile\nVienna?\nOptions: Danube; Rhine; Elbe\nAnswer: Danube",
  ],
  ["steps in a working", keyed("Answer: b\nExplanation:\n1) Find Egypt.\n2) Look.", "Answer: a")],
  ["no labels", "Cairo?\nCongo\nNile*\nNiger\n\nVienna?\nDanube*\nRhine\nElbe"],
  [
    "no labels but a key",
    "Cairo?\nCongo\nNile\nNiger\nAnswer: Nile\nVienna?\nDanube\nRhine\nElbe\nAnswer: Danube",
  ],
  [
    "bullets",
    "**Cairo?**\n- Congo\n+ Nile\n- Niger\n\n### Vienna?\n- [x] Danube\n- [ ] Rhine\n- [ ] Elbe",
  ],
  [
    "letters with no bracket",
    "1 Cairo?\nA Congo\nB Nile\nC Niger\n2 Vienna?\nA Danube\nB Rhine\nC Elbe\nAnswers\n1 B\n2 A",
  ],
  [
    "Arabic",
    "١- Cairo?\nأ) Congo\nب) Nile\nج) Niger\nالإجابة: ب\n٢- Vienna?\nأ) Danube\nب) Rhine\nج) Elbe\nالإجابة: أ",
  ],
  [
    "Russian",
    "Вопрос 1. Cairo?\nа) Congo\nб) Nile\nв) Niger\nОтвет: б\nВопрос 2. Vienna?\nа) Danube\nб) Rhine\nв) Elbe\nОтвет: а",
  ],
  [
    "Chinese",
    "1、Cairo?\nA、Congo B、Nile C、Niger\n答案：B\n2、Vienna?\nA、Danube B、Rhine C、Elbe\n【答案】A",
  ],
  [
    "a chatbot",
    `Sure! Ready for a quiz?\n\n---\n\n**Question 1**\nCairo?\n\n${first}\n\n**Answer: b) Nile**\n\n---\n**Question 2:** Vienna? (1 mark)\n${second}\n> **Answer:** a\n\nWould you like more?`,
  ],
  [
    "two parts",
    `Part A\n1. Cairo?\n${first}\nPart B\n1. Vienna?\n${second}\nAnswers\nPart A\n1. b\nPart B\n1. a`,
  ],
  [
    "a Markdown table",
    "Here it is:\n\n| Question | A | B | C | Answer |\n|---|---|---|---|---|\n| Cairo? | Congo | Nile | Niger | B |\n| Vienna? | Danube | Rhine | Elbe | A |",
  ],
])("a worksheet with %j", (_, text) => {
  const read = imported(text);
  expect([brief(read), read.skipped]).toEqual([rivers, []]);
});

test.each([
  "Q: Cairo?\nA: Nile\n\nQ: Vienna?\nA: Danube",
  "Q1. Cairo?\nA1. Nile\nQ2. Vienna?\nA2. Danube",
  "Q: Cairo? A: Nile\nQ: Vienna? A: Danube",
  "P: Cairo?\nR: Nile\nP: Vienna?\nR: Danube",
  "1. Cairo? ________\n2. Vienna? ________\n\nAnswers\n1. Nile\n2. Danube",
  "Cairo?\nNile\n\nVienna?\nDanube",
  "1. Cairo?\n→ Nile\n2. Vienna?\n→ Danube",
  "1. Cairo? (Nile)\n2. Vienna? (Danube)",
  "1. Cairo?\n   - Answer: Nile\n2. Vienna?\n   - Answer: Danube",
])("typed answers in %j", (text) => {
  expect(brief(imported(text))).toEqual(typed);
});

test("blanks, parts, verdicts and explanations", () => {
  const read = imported(
    "1. 3 x 4 = ________\n2. Work out:\na) 1 + 1 = ___\nb) 2 + 3 = ___\n3. Ice floats. True / False\n4. Is $x^2$ even, at $5 or $6?\nAnswer: Yes\nExplanation: So it is.\n\nAnswers\n1. 12\n2. a) 2 b) 5\n3. T",
  );
  expect(brief(read)).toEqual([
    "number: 3 x 4 = _____ [*12]",
    "number: Work out:\n1 + 1 = ___ [*2]",
    "number: Work out:\n2 + 3 = ___ [*5]",
    "true-false: Ice floats. [*True|False]",
    "text: Is \\(x^2\\) even, at $5 or $6? [*Yes]",
  ]);
  expect(read.questions[4].explanation).toBe("So it is.");
});

test.each([
  ["no key", unkeyed],
  ["keys that disagree", `${marked("*b) Nile")}\nAnswers\n1. a\n2. c`],
  ["a letter beside another's text", keyed("Answer: a) Nile", "Answer: b) Danube")],
  ["either of two", keyed("Answer: a or b", "Answer: d")],
  ["one stray bold choice", unkeyed.replace("Nile", "**Nile**")],
  ["all but one in bold", unkeyed.replace(/([ab]\) )(\w+)/g, "$1**$2**")],
  [
    "a number that is a label and a text",
    "1. Half of 4?\n1) 2\n2) 1\nAnswer: 2\n2. Half of 2?\n1) 2\n2) 1\nAnswer: 1",
  ],
  ["stars that are code", "1. Pointer?\na) int*\nb) int\n2. Size?\na) 4\nb) 8"],
  ["TeX", "1. What is \\(\\sqrt{4}\\)?\n\n2. What is \\(\\sqrt{9}\\)?"],
  [
    "tabs",
    "1. Cairo?\nA. Congo\tB. Nile\tC. Niger\tD. Po\n2. Vienna?\nA. Danube\tB. Rhine\tC. Elbe\tD. Po",
  ],
  ["blanks alone", "1. 3 x 4 = ____\n2. 7 x 8 = ____"],
  ["commas", "1. If x is 3, what is 2x?\n2. If y is 4, what is 2y?"],
  ["a hint in brackets", "1. She ____ (go) home.\n2. They ____ (eat) rice."],
  ["a second part", "1. Name a river.\nAnswer:\n\nShort answer\n1. Name a sea."],
])("with %s, nothing is guessed", (_, text) => {
  const { questions, unfinished, skipped } = imported(text);
  expect([questions, skipped.length]).toEqual([[], 2]);
  expect(unfinished.map(({ correct }) => correct)).toEqual([[], []]);
});

test("numbers beside lettered choices count from 1, and the teacher is told", () => {
  const read = imported(
    `${keyed("Answer: 2", "Answer: 1")}3. Half of 4?\na) 3\nb) 1\nc) 2\nAnswer: 3`,
  );
  expect(brief(read)).toEqual([...rivers, "choice: Half of 4? [3|1|*2]"]);
  expect(read.changed[0].why).toContain("from 1");
});

test("a table's first lettered choice is not taken for its key", () => {
  expect(imported("Cairo?,a) Congo,b) Nile,c) Po\nRome?,a) Po,b) Tiber,c) Nile").refusal).toContain(
    "unclear",
  );
});

test("a row that is skipped arrives unfinished", () => {
  const { unfinished } = imported("Question,A,B,Answer\nSky?,red,blue,B\nSea?,red,blue,\n");
  expect(unfinished).toMatchObject([{ text: "Sea?", choices: ["red", "blue"], correct: [] }]);
});

test.each([
  "Week 3 spellings\n1. because\n2. friend\n3. école",
  "because, friend, école",
  "1.\tbecause\n2.\tfriend\n3.\técole",
])("single words are a spelling set: %j", (text) => {
  expect(brief(imported(text))).toEqual([
    "text: b _ c _ u _ e\n(a e s) [*because]",
    "text: f _ i _ n _\n(d e r) [*friend]",
    "text: é _ o _ e\n(c l) [*école]",
  ]);
});

test("pairs can be turned round, and given choices that are never right too", () => {
  const list = "**big** - grand\n**tall** - grand\n**small** - petit\n**red** - rouge";
  expect(brief(imported(list, "--reverse"))).toEqual([
    "text: grand [*big|*tall]",
    "text: petit [*small]",
    "text: rouge [*red]",
  ]);
  const [grand] = imported(list, "--reverse", "--choices").questions;
  expect([grand.choices.toSorted(), grand.correct]).toEqual([["big", "red", "small"], ["big"]]);
  expect(imported(list, "--choices").questions.map(({ choices }) => choices.length)).toEqual([
    3, 3, 3, 3,
  ]);
});

const cairo = ["Congo", "Nile", "Niger"];
const vienna = ["Danube", "Rhine", "Elbe"];
const items = (one, two, options = (list) => list) => [
  { question: "Cairo?", options: options(cairo), answer: one },
  { question: "Vienna?", options: options(vienna), answer: two },
];

test.each([
  ["texts", items("Nile", "danube")],
  ["groups", { quiz: { Rivers: items("B", "a") } }],
  ["a list of groups", [{ topic: "Rivers", questions: items(1, 0) }]],
  [
    "lettered options",
    items("B", "A) Danube", (list) => list.map((text, at) => `${"ABC"[at]}) ${text}`)),
  ],
  ["named options", items("b", "a", ([a, b, c]) => ({ a, b, c }))],
  [
    "flags",
    items(null, null, (list) => list.map((text) => ({ text, isCorrect: /Nile|Dan/.test(text) }))),
  ],
])("JSON with %s", (_, json) => {
  expect(
    brief(imported(`Here it is:\n\`\`\`json\n${JSON.stringify(json)}\n\`\`\`\nEnjoy!`)),
  ).toEqual(rivers);
});

test("JSON's numbers count from 0 or from 1 only if the file shows which", () => {
  expect(brief(imported(JSON.stringify(items(2, 3))))[0]).toBe(rivers[0]);
  const { questions, skipped } = imported(JSON.stringify(items(2, 1)));
  expect([questions, skipped[0].why]).toEqual([[], expect.stringContaining("from 0 or from 1")]);
});

test("a list of answers needs no heading after as many questions, and the teacher is told", () => {
  const list = (items) => items.map((text, at) => `${at + 1}. ${text}`).join("\n");
  const cities = Array.from({ length: 10 }, (_, at) => `City ${"ABCDEFGHIJ"[at]}`);
  const asked = list(cities.map((city) => `${city}?`));
  const replies = list(cities.map((city) => city.replace("City", "River")));
  const read = imported(`${asked}\n${replies}`);
  expect([brief(read)[9], read.changed.length]).toEqual(["text: City J? [*River J]", 1]);
  expect(imported(`${asked}\nNow spell these\n${replies}`).questions).toEqual([]);
});

test("each section's keys find it, unless one without keys could be either", () => {
  const section = (name, ...texts) =>
    `## Part ${name}\n${texts.map((text, at) => `${at + 1}. ${text}?`).join("\n")}\n`;
  const asked = section("A", "Cairo", "Rome") + section("B", "Paris", "Vienna");
  const keys = "Answer key\nPart A: 1. Nile, 2. Tiber\nPart B: 1. Seine, 2. Danube";
  const read = imported(`${asked}${section("C", "Why")}\n${keys}`).questions;
  expect(read.flatMap(({ correct }) => correct)).toEqual(["Nile", "Tiber", "Seine", "Danube"]);
  expect(imported(`${asked}${section("C", "Why", "How")}\n${keys}`).questions).toEqual([]);
});

test("a list's bullets are no part of its pairs", () => {
  expect(brief(imported("- **Cairo?**: Nile\n- **Vienna?**: Danube"))).toEqual(typed);
});

test.each([
  ["gift", (at) => `Which river is number ${at}? {=Nile ~Congo}\n`],
  ["aiken", (at) => `Which river is number ${at}?\nA. Nile\nB. Congo\nANSWER: A`],
])("a long %s file is no worksheet, wherever the start that is tried ends", (format, write) => {
  for (const spaces of [0, 12, 24, 36, 48]) {
    const text = Array.from({ length: 2000 }, (_, at) => write(at)).join("\n");
    const read = imported(text.replace("river", "river".padEnd(spaces, "s")));
    expect([read.format, read.questions.length]).toEqual([format, 2000]);
  }
});

test.each([
  ["under a name that is not known", { q: "Cairo?", picks: ["Congo", "Nile"], a: 1 }],
  ["in numbered fields", { q: "Cairo?", svar1: "Congo", svar2: "Nile", answer: "2" }],
  ["that are true and false", { type: "tf", q: "Cairo is on the Nile.", a: 0 }],
])("the place of a key among choices %s is never taken for the answer", (_, item) => {
  const { questions, skipped } = imported(JSON.stringify([item]));
  expect([questions, skipped[0].why]).toEqual([[], "it has a right answer but no choices"]);
});

const boxed = (tick, above = "") =>
  `1. Cairo?\n${above}[ ] Congo\n${tick} Nile\n[ ] Niger\n\n2. Vienna?\n${above}${tick} Danube\n[ ] Rhine\n[ ] Elbe`;

test.each([
  ["a table of keys by Q1", `${unkeyed}\n| Question | Answer |\n|---|---|\n| Q1 | B |\n| Q2 | A |`],
  ["starred boxes", boxed("[*]")],
  ["boxes under a heading", boxed("[x]", "Answers:\n")],
  ["two labels", keyed("Answer: b", "Answer: a").replace(/(\d)\./g, "Question $1 (MC)\nQuestion:")],
  ["an article", keyed("La respuesta correcta es la B", "La respuesta correcta es la A")],
  [
    "numbered choices in a block, keyed by letter",
    "#### 1. Cairo?\n<div>\n1. Congo\n2. Nile\n3. Niger\n</div>\nAnswer: B\n\n" +
      "#### 2. Vienna?\n<div>\n1. Danube\n2. Rhine\n3. Elbe\n</div>\nAnswer: A",
  ],
])("a worksheet is read with %s", (_, text) => {
  expect(brief(imported(text))).toEqual(rivers);
});

test("the braces of a program do not make a worksheet GIFT", () => {
  const code = '```\nimport {a} from "a";\n\nimport {b} from "b";\n\nimport {c} from "c";\n```';
  const read = imported(`1. Cairo?\n${first}\nAnswer: b\n\n2. Which is imported first?\n${code}`);
  expect([read.format, brief(read)]).toEqual(["worksheet", [rivers[0]]]);
});

test("a typed key loses its wrapping, and a scrap of a longer answer is no key", () => {
  const keys = ['["Nile", "The Nile"]', "第1空:Danube", "第1空:Po 第2空:Arno", "// flows north"];
  const read = imported(
    keys.map((key, at) => `${at + 1}. River ${at}?\nAnswer: ${key}`).join("\n"),
  );
  expect(read.questions.map(({ correct }) => correct)).toEqual([["Nile", "The Nile"], ["Danube"]]);
});

test("a false statement is kept, though a remark follows its verdict", () => {
  const read = imported(
    "1. Mars is red. → True\n2. Mars is blue. → False (It is red.)\n3. Mars is a star. → False\n(It is a planet.)",
  );
  expect(read.questions.map(({ correct }) => correct[0])).toEqual(["True", "False", "False"]);
});

test.each([
  [
    "numbered instructions",
    `Instructions:\n1. Use a pen.\n2. Do not talk.\n\n${unkeyed}\nAnswers\n1. b\n2. a`,
  ],
  ["wide brackets", `${unkeyed}\n参考答案\n1. B（Nile）\n2. A（Danube）`],
])("a list of keys is read with %s", (_, text) => {
  expect(brief(imported(text))).toEqual(rivers);
});

test("questions that give orders are no instructions", () => {
  const text =
    "Directions:\n1. Name Cairo's river.\n2. Name Vienna's river.\n\nAnswers\n1. Nile\n2. Danube";
  expect(imported(text).questions.map(({ correct }) => correct)).toEqual([["Nile"], ["Danube"]]);
});

test("choices that name places on a diagram are no list of keys", () => {
  const text =
    "1. Cairo?\n    1. Congo\n    2. **Nile**\n\n2. Which is the delta?\n    1. A\n    2. **B**";
  expect(brief(imported(text))).toEqual([
    "choice: Cairo? [Congo|*Nile]",
    "choice: Which is the delta? [A|*B]",
  ]);
});

test.each([
  ["✓ (correct)", "✗ (it is a planet)"],
  ["√", "×"],
])("%s and %s are verdicts", (yes, no) => {
  const read = imported(`1. Mars is red.\n2. Mars is a star.\n\nAnswers\n1. ${yes}\n2. ${no}`);
  expect(read.questions.map(({ correct }) => correct[0])).toEqual(["True", "False"]);
});

test.each([
  ["The river that flows north through Cairo is\ncalled what?", "Congo", "Nile"],
  ["The river that flows north through Cairo is\nthe Nile.", "False", "True"],
  ["A map of rivers shows", "data.", "water."],
])("a question and its plain choices stay whole: %s", (text, wrong, right) => {
  const [, read] = imported(`Vienna?\nDanube*\nRhine\n\n${text}\n${wrong}\n${right}*`).questions;
  expect(read.text.split(/\s/)).toEqual(text.split(/\s/));
  expect([read.choices.toSorted(), read.correct]).toEqual([[wrong, right], [right]]);
});

test("a heading that leads on to a program is part of its question", () => {
  const text =
    "### Cairo?\n\n- [x] Nile\n- [ ] Po\n\n### Give n:\n\n```\nn = 3\n```\n\n- [x] 3\n- [ ] 4";
  expect(imported(text).questions[1].text).toMatch(/^Give n:\s+n = 3/);
});

test("letters to put in order are no choices", () => {
  const read = imported(
    "1. Unscramble:\nH / G / I / T / N\nAnswer: night\n2. Cairo?\nAnswer: Nile",
  );
  expect(read.questions[0]).toMatchObject({
    text: "Unscramble:\nH / G / I / T / N",
    correct: ["night"],
  });
});

test("a model answer is kept as an explanation, and no pupil must type it", () => {
  const long = "Rain falls on the hills in summer, and all of that water runs down the river.";
  const read = imported(`1. Cairo?\nAnswer: Nile\n2. Why does it flood?\nAnswer: ${long}`);
  expect([brief(read), read.unfinished[0].explanation]).toEqual([[typed[0]], long]);
});

test("numbered questions are not cut up at their commas", () => {
  const lines = [1, 2, 3, 4, 5, 6].map((at) => `${at}. If x is ${at}, what is 2x?`);
  const read = imported(`Plot (1,2), (4,8), and join them.\n${lines.join("\n")}\nTry {0, 1, 2, 3}`);
  expect([read.format, read.questions, read.unfinished.length]).toEqual(["worksheet", [], 6]);
});
