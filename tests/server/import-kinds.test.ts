import { expect, test } from "vitest";
import { brief, imported, png } from "../support/files.ts";

const whys = (findings) => findings.map(({ why }) => why);
const pairsOf = ({ prompts, correct }) =>
  prompts.map((each, at) => `${each}=${correct[at]}`).join();

const moodle = (type, text, body = "") =>
  imported(
    `<quiz><question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${body}</question></quiz>`,
  );
const pair = (prompt, answer) =>
  `<subquestion format="html"><text>${prompt}</text><answer><text>${answer}</text></answer></subquestion>`;

test("GIFT's matching keeps a wrong choice, and a choice that serves twice", () => {
  const [question] = imported(
    "What is each? {\n=owl -> bird\n=cod -> fish\n=emu -> bird\n= -> tree\n}",
  ).questions;
  expect([pairsOf(question), question.choices]).toEqual([
    "owl=bird,cod=fish,emu=bird",
    ["bird", "fish", "tree"],
  ]);
});

test("too many pairs are shared among questions, and too few are asked one at a time", () => {
  const doubles = (count) =>
    moodle(
      "matching",
      "Double",
      Array.from({ length: count }, (_, at) => pair(at, 2 * at)).join(""),
    );
  const long = doubles(9);
  expect(long.questions.map(pairsOf)).toEqual(["0=0,1=2,2=4,3=6", "4=8,5=10,6=12,7=14,8=16"]);
  expect(whys(long.changed)).toEqual(["its 9 pairs are asked as 2 questions"]);
  expect(brief(doubles(2))).toEqual(["choice: Double\n0 [*0|2]", "choice: Double\n1 [0|*2]"]);
  expect(whys(doubles(60).skipped)).toEqual(["it has far too many choices"]);
});

test("each gap of a cloze is a question, with the others filled in", () => {
  const read = moodle(
    "cloze",
    String.raw`<p>{1:SAC:=Paris#Yes~%50%Lyon} is on the {:MULTICHOICE_V:Loire~=Seine} and has {2:NM:=20:1} parts, in \(\{x\}\).</p>`,
  );
  expect(brief(read)).toEqual([
    String.raw`text: _____ is on the Seine and has 20 parts, in \(\{x\}\). [*Paris]`,
    String.raw`choice: Paris is on the _____ and has 20 parts, in \(\{x\}\). [Loire|*Seine]`,
    String.raw`number: Paris is on the Seine and has _____ parts, in \(\{x\}\). [*20] ±1`,
  ]);
  expect(read.questions[0].matchCase).toBe(true);
  const list = moodle("cloze", "<p>Capitals</p><p>Peru: {:SA:=Lima}</p><p>Mali: {:SA:=Bamako}</p>");
  expect(brief(list)).toEqual([
    "text: Capitals\nPeru: _____ [*Lima]",
    "text: Capitals\nMali: _____ [*Bamako]",
  ]);
  expect(whys(moodle("cloze", "{1:SA:=a} ".repeat(51)).skipped)).toEqual([
    "it needs 1 to 50 gaps to fill",
  ]);
});

test("a gap to pick for offers the words of its group", () => {
  const options = [
    ["cat", 1],
    ["mat", 2],
    ["dog", 1],
    ["rug", 2],
  ].map(
    ([text, group]) => `<selectoption><text>${text}</text><group>${group}</group></selectoption>`,
  );
  expect(brief(moodle("gapselect", "The [[1]] sat on the [[2]].", options.join("")))).toEqual([
    "choice: The _____ sat on the mat. [*cat|dog]",
    "choice: The cat sat on the _____. [*mat|rug]",
  ]);
});

test("a number keeps its first unit", () => {
  const unit = (name, times) =>
    `<unit><multiplier>${times}</multiplier><unit_name>${name}</unit_name></unit>`;
  const read = moodle(
    "numerical",
    "How far?",
    `<answer fraction="100"><text>5</text></answer><units>${unit("m", 1)}${unit("cm", 100)}</units>`,
  );
  expect([read.questions[0].unit, whys(read.changed)]).toEqual([
    "m",
    ["only its first unit is right"],
  ]);
});

test("a marker's place is the middle of its shape", () => {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const drop = (choice, coords) =>
    `<drop><coords>${coords}</coords><choice>${choice}</choice></drop>`;
  const [question] = moodle(
    "ddmarker",
    "Where?",
    `<file name="map.png">${png.toString("base64")}</file>
    <drag><no>1</no><text>top</text></drag><drag><no>2</no><text>middle</text></drag>
    ${drop(2, `0,0;${width},${height}`)}${drop(1, `${width},0;9`)}`,
  ).questions;
  expect(question).toMatchObject({
    kind: "label",
    correct: ["middle", "top"],
    places: [
      { x: 500, y: 500 },
      { x: 1000, y: 0 },
    ],
  });
});

test("Blackboard's ORD and MAT", () => {
  const [order, match] = imported(
    "ORD\tCount.\tone\ttwo\tthree\nMAT\tMatch.\ta\t1\tb\t2\tc\t3",
  ).questions;
  expect([order.kind, order.correct, pairsOf(match)]).toEqual([
    "order",
    ["one", "two", "three"],
    "a=1,b=2,c=3",
  ]);
});

const said = (text) => `<material><mattext>${text}</mattext></material>`;
const qti = (type, shown, marking) =>
  imported(`<questestinterop><item><itemmetadata>${type}</itemmetadata><presentation>${shown}</presentation>
    <resprocessing>${marking}</resprocessing></item></questestinterop>`).questions[0];
const canvas = (type) =>
  `<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>${type}</fieldentry></qtimetadatafield>`;
const labels = (names, shown = said) =>
  `<render_choice>${names.map((name) => `<response_label ident="${name}">${shown(name)}</response_label>`).join("")}</render_choice>`;
const wants = (response, ...names) =>
  names.map((name) => `<varequal respident="${response}">${name}</varequal>`).join("");
const scoring = (test, score = "<setvar>33</setvar>") =>
  `<respcondition><conditionvar>${test}</conditionvar>${score}</respcondition>`;
const key = Object.entries({ owl: "bird", cod: "fish", emu: "bird" });
const offered = ["fish", "tree", "bird"];

test("QTI 1.2's ordering, and its matching as Canvas and Blackboard write it", () => {
  const order = qti(
    canvas("ordering_question"),
    `${said("Count.")}<response_lid ident="r" rcardinality="Ordered">${labels(["two", "three", "one"])}</response_lid>`,
    scoring(wants("r", "one", "two", "three")),
  );
  expect([order.kind, order.correct]).toEqual(["order", ["one", "two", "three"]]);

  const fromCanvas = qti(
    canvas("matching_question"),
    said("What is each?") +
      key
        .map(
          ([name]) =>
            `<response_lid ident="${name}">${said(name)}${labels(offered)}</response_lid>`,
        )
        .join(""),
    key.map((each) => scoring(wants(...each))).join(""),
  );
  const block = (name, parts) =>
    `<flow class="${name}">${parts.map((part) => `<flow class="Block">${part}</flow>`).join("")}</flow>`;
  const fromBlackboard = qti(
    "<bbmd_questiontype>Matching</bbmd_questiontype>",
    block("QUESTION_BLOCK", [said("What is each?")]) +
      block(
        "RESPONSE_BLOCK",
        key.map(
          ([name]) =>
            `<response_lid ident="${name}">${labels(offered, () => "")}</response_lid>${said(name)}`,
        ),
      ) +
      block("RIGHT_MATCH_BLOCK", offered.map(said)),
    key.map((each) => scoring(wants(...each), "")).join(""),
  );
  expect([fromCanvas.text, pairsOf(fromCanvas), fromCanvas.choices.toSorted()]).toEqual([
    "What is each?",
    "owl=bird,cod=fish,emu=bird",
    ["bird", "fish", "tree"],
  ]);
  expect(fromBlackboard).toEqual(fromCanvas);
});

test("our own JSON needs no list of choices where none is wrong", () => {
  const read = imported(
    JSON.stringify([
      { kind: "order", text: "Count.", correct: [1, 2, 3] },
      { kind: "match", text: "Even?", prompts: [1, 2, 3], correct: ["no", "yes", "no"] },
      { kind: "listen", text: "Spell it.", correct: ["a"], sound: "data:audio/wav;base64,AAAA" },
      { kind: "label", text: "Name it.", correct: ["a", "b"], places: [[1, 2]] },
    ]),
  );
  expect(read.questions.map(({ choices }) => choices)).toEqual([
    ["1", "2", "3"],
    ["no", "yes"],
  ]);
  expect(whys(read.skipped).join()).toMatch(/sound will not do.*"places" must/);
});
