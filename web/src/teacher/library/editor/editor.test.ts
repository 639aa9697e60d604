import katex from "katex";
import { expect, test } from "vitest";
import { answersFor, asWritten, isSame, wordingOf } from "../wording.ts";
import { formulaOf, markedFor } from "./formulas.ts";
import { wavOf } from "./wav.ts";

const plain = { text: "?", explanation: "" };
const places = [
  { x: 1, y: 2 },
  { x: 900, y: 40 },
];

test.each([
  { kind: "order", choices: ["a", "b", "c"], correct: ["a", "b", "c"] },
  {
    kind: "match",
    choices: ["x", "y", "spare"],
    correct: ["x", "y", "x"],
    prompts: ["1", "2", "3"],
  },
  { kind: "label", choices: ["x", "y", "spare"], correct: ["x", "y"], places },
  { kind: "choice", choices: ["x", "y"], correct: ["y"], choicePictures: ["", "id"] },
  { kind: "listen", choices: [], correct: ["x"], sound: "id" },
  { kind: "expression", choices: [], correct: ["x"], form: "factored" },
  { kind: "number", choices: [], correct: ["5"], unit: "m/s" },
])("a question of the kind $kind loses nothing in the editor", (fields) => {
  const question = { ...plain, ...fields };
  expect(asWritten(wordingOf(question))).toEqual(question);
  const [own] = Object.keys(fields).slice(3);
  expect(isSame(question, { ...question, [own ?? "correct"]: undefined })).toBe(false);
});

test("an order is edited in its right order, however its choices were stored", () => {
  const question = { ...plain, kind: "order", choices: ["c", "a", "b"], correct: ["a", "b", "c"] };
  expect(wordingOf(question).answers.map(({ text }) => text)).toEqual(["a", "b", "c"]);
});

test("another kind keeps what was typed, and stores nothing that it cannot use", () => {
  const fields = { kind: "label", choices: ["x", "y"], correct: ["x", "y"], places };
  const wording = { ...wordingOf({ ...plain, ...fields }), unit: "m", sound: "id" };
  const answers = answersFor("order", wording.answers);
  const texts = ["x", "y", "", ""];
  const order = { ...plain, kind: "order", choices: texts, correct: texts };
  expect(asWritten({ ...wording, kind: "order", answers })).toEqual(order);
  expect(asWritten({ ...wording, answers: answersFor("label", answers) }).places).toEqual(places);
});

const read = (typed) => (/[%{]/.test(typed) ? undefined : typed.trim().replace(/^\((.*)\)$/, "$1"));

test.each([
  ["fraction", ["3", "4"], "\\frac{3}{4}", "3/4"],
  ["fraction", ["x+1", "2y"], "\\frac{x+1}{2y}", "(x+1)/(2y)"],
  [
    "fraction",
    ["distance", "50% {"],
    "\\frac{\\text{distance}}{\\text{50\\% \\{}}",
    "(distance)/(50% {)",
  ],
  ["power", ["10", "-3"], "10^{-3}", "10^-3"],
  ["power", ["3x", "n+1"], "3x^{n+1}", "3x^(n+1)"],
  ["power", ["x+1", "2"], "\\left(x+1\\right)^{2}", "(x+1)^2"],
  ["power", ["(x+1)", "2"], "\\left(x+1\\right)^{2}", "(x+1)^2"],
  ["root", ["2", ""], "\\sqrt{2}", "√(2)"],
  ["root", ["x", "4"], "\\sqrt[4]{x}", "x^(1/4)"],
  ["any", ["2x + 1 = 7"], "2x + 1=7", "2x + 1 = 7"],
])("a %s of %j can be drawn and typed", (shape, boxes, tex, typed) => {
  expect(formulaOf(shape, boxes, read)).toEqual({ tex, typed });
  expect(() => katex.renderToString(tex)).not.toThrow();
});

test("maths that is put inside maths gets no marks of its own", () => {
  const at = (caret) => markedFor("Is \\(1+\\) odd?", caret, "2");
  expect([3, 7, 9].map(at)).toEqual(["\\(2\\)", "2 ", "\\(2\\)"]);
});

test("a sound's channels are mixed down, and what is too loud does not wrap round", () => {
  const wav = wavOf([Float32Array.of(1, 0, -3), Float32Array.of(0, 0, -1)], 22050);
  expect(new TextDecoder().decode(wav.slice(8, 12))).toBe("WAVE");
  expect([...new Int16Array(wav.slice(44))]).toEqual([16383, 0, -32767]);
});
