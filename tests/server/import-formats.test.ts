import { expect, test } from "vitest";
import { brief, imported, keptPng, png, workbook, zipped } from "../support/files.ts";

const reasons = (findings) =>
  findings.map(({ where, why }) => `${where.match(/(line|question) \d+/)[0]}: ${why}`);

test("GIFT", () => {
  const read = imported(
    String.raw`// A comment
$CATEGORY: top/Birds
::One:: Owls hunt at {~noon =night#Yes ~%50%dusk}, mostly.

Which fly? {~%50%bat ~%50%owl ~%-100%emu ####Emus run.}
Is 1 < 2 and 3 > 2?{T}

[html]<p>Water is H<sub>2</sub>O\: what is 2<sup>3</sup>?</p>{#8:0.5}

Pick a tenth {#0.1..0.3}

What is \(\frac{6}{2}\)? {
  =x = 3
  ~x \= 4
}

A small bird? {=wren =%50%robin =%0%*}

Pair them {=a -> 1 =b -> 2}

Write an essay {}

Unclosed {=a ~b`.replaceAll("\n", "\r\n"),
  );
  expect(brief(read)).toEqual([
    "choice: Owls hunt at _____, mostly. [noon|*night|dusk]",
    "multi: Which fly? [*bat|*owl|emu]",
    "true-false: Is 1 < 2 and 3 > 2? [*True|False]",
    "number: Water is H₂O: what is 2³? [*8] ±0.5",
    "number: Pick a tenth [*0.2] ±0.1",
    String.raw`choice: What is \(\frac{6}{2}\)? [*x = 3|x = 4]`,
    "text: A small bird? [*wren]",
    "choice: Pair them\na [*1|2]",
    "choice: Pair them\nb [1|*2]",
  ]);
  expect(read.questions[1].explanation).toBe("Emus run.");
  expect(reasons(read.skipped)).toEqual([
    'line 21: its kind, "essay", cannot be played',
    "line 23: its { has no }",
  ]);
  expect(read.changed.map(({ why }) => why)).toEqual([
    ...Array(2).fill("answers that earned part marks count as wrong"),
    "its 2 pairs are asked as 2 questions",
  ]);
});

test("GIFT whose answers are set in with tabs is no table", () => {
  const pairs = "::Pairs::Match them{\n\t=a -> 1\n\t=b -> 2\n\t=c -> 3\n}\n\n".repeat(4);
  const read = imported(`${pairs}::Sky::Sky?{\n\t=blue\n\t~red\n}\n`);
  expect(brief(read)).toEqual([
    ...Array(4).fill("match: Match them [*1|*2|*3]"),
    "choice: Sky? [*blue|red]",
  ]);
});

test("short GIFT with a broken question is still GIFT", () => {
  const read = imported("Sky? {=blue ~red}\n\nLegs? {#many}\n\nSea? {=wet ~dry}");
  expect(brief(read)).toEqual(["choice: Sky? [*blue|red]", "choice: Sea? [*wet|dry]"]);
  expect(read.skipped).toHaveLength(1);
});

test("Aiken", () => {
  const read = imported(
    "E. coli is a <germ>?\rA. Yes, it is \rB)No\rANSWER: A\rNo key\rA. x\rB. y\rANSWER:\r\rOn two\rlines\ra) x\rb) y\rc) z\rAnswer: a, c",
  );
  expect(brief(read)).toEqual([
    "choice: E. coli is a <germ>? [*Yes, it is|No]",
    "multi: On two\nlines [*x|y|*z]",
  ]);
  expect(reasons(read.skipped)).toEqual(['line 5: it has no letter after "ANSWER:"']);
});

test("Moodle XML, in the encoding that it declares", () => {
  const answer = (fraction, text, more = "") =>
    `<answer fraction="${fraction}"><text>${text}</text><feedback><text>No</text></feedback>${more}</answer>`;
  const question = (type, text, rest, file = "") =>
    `<question type="${type}"><name><text>n</text></name><questiontext format="html"><text><![CDATA[${text}]]></text>${file}</questiontext>${rest}</question>\n`;
  const xml = `<?xml version="1.0" encoding="ISO-8859-1"?>\n<quiz><question type="category"/>${[
    question(
      "multichoice",
      '<p>Café&nbsp;&pi;?</p><img src="@@PLUGINFILE@@/a%20b.png" alt="A cup">',
      `<single>false</single>${answer(50, "a")}${answer(-50, "b")}${answer(50, "c")}`,
      `<file name="a b.png" encoding="base64">${png.toString("base64")}</file>`,
    ),
    question("truefalse", "So?<script>alert(1)</script>", answer(0, "Vrai") + answer(100, "Faux")),
    question("numerical", "Many?", answer(100, "6.02e3", "<tolerance>10</tolerance>")),
    question(
      "multichoice",
      "Which?",
      answer(100, "&lt;img src='x.png'/&gt;&lt;br&gt;") + answer(0, "b"),
    ),
    question("calculated", "Drag", ""),
  ].join("")}</quiz>`;
  const read = imported(Buffer.from(xml, "latin1"));
  expect(brief(read)).toEqual([
    "multi: Café π? [*a|b|*c]",
    "true-false: So? [True|*False]",
    "number: Many? [*6020] ±10",
  ]);
  expect(read.questions[0].picture).toEqual({ alt: "A cup", data: keptPng() });
  expect(reasons(read.skipped)).toEqual([
    "line 5: one of its choices is a picture, but it is not in the file",
    'line 6: its kind, "calculated", cannot be played',
  ]);
});

test("QTI 1.2", async () => {
  const text = (words) => `<material><mattext texttype="text/html">${words}</mattext></material>`;
  const scores = (marks, test) =>
    `<respcondition><conditionvar>${test}</conditionvar><setvar>${marks}</setvar></respcondition>`;
  const item = (stem, response, rules) =>
    `<item><presentation>${text(stem)}${response}</presentation><resprocessing>${rules}</resprocessing></item>\n`;
  const picking = (many) =>
    `<response_lid rcardinality="${many}"><render_choice>${["a", "b", "c"].map((id) => `<response_label ident="${id}">${text(id + id)}</response_label>`).join("")}</render_choice></response_lid>`;
  const is = (value) => `<varequal>${value}</varequal>`;
  const quiz = `<questestinterop xmlns="urn:qti">${[
    item(
      'One? &lt;img src="$IMS-CC-FILEBASE$/My%20Files/p.png?x=1" alt="p.png"&gt;',
      picking("Single"),
      scores(0, is("a")) + scores(1, is("b")),
    ),
    item(
      'Some &lt;img data-equation-content="x^2"&gt;?',
      picking("Multiple"),
      scores(100, `<and>${is("a")}<not>${is("b")}</not>${is("c")}</and>`),
    ),
    item("Word?", "<response_str/>", scores(100, is("ant") + is("bee"))),
    item(
      "Near?",
      '<response_str><render_fib fibtype="Decimal"/></response_str>',
      scores(100, "<vargte>9</vargte><varlte>11</varlte>"),
    ),
    item("Match", picking("Single") + picking("Single"), ""),
  ].join("")}</questestinterop>`;
  const read = imported(
    await zipped({
      "imsmanifest.xml": "<manifest/>",
      "q/q.xml": quiz,
      "web_resources/My Files/p.png": png,
    }),
  );
  expect(brief(read)).toEqual([
    "choice: One? [aa|*bb|cc]",
    "multi: Some \\(x^2\\)? [*aa|bb|*cc]",
    "text: Word? [*ant|*bee]",
    "number: Near? [*10] ±1",
  ]);
  expect(read.questions[0].picture).toEqual({ alt: "", data: keptPng() });
  expect(read.skipped).toEqual([
    { where: 'q.xml, line 5 ("Match")', why: "it does not ask for just one answer" },
  ]);
});

test.each([
  ["entities", (text) => text.replace("&", "&amp;").replace("é", "&eacute;")],
  ["url3986", encodeURIComponent],
  ["urlLegacy", (text) => encodeURIComponent(text).replaceAll("%20", "+")],
  ["base64", (text) => Buffer.from(text).toString("base64")],
])("Open Trivia DB with %s", (_, encode) => {
  const result = {
    type: encode("multiple"),
    question: encode("Is <b> & é + 1 a tag?"),
    correct_answer: encode("No way"),
    incorrect_answers: [encode("Yes")],
  };
  const { questions } = imported(JSON.stringify({ response_code: 0, results: [result] }));
  expect(questions).toMatchObject([{ text: "Is <b> & é + 1 a tag?", correct: ["No way"] }]);
});

test("a faulty question in JSON is skipped, and the rest are read", () => {
  const read = imported(
    '// Mine\n[{"text": "A?"}, {"question": "B?", "choiceA": "x", "choiceB": "y", "answer": "b"}]',
  );
  expect([brief(read), read.skipped[0].where]).toEqual([["choice: B? [x|*y]"], "question 1"]);
});

const laughs = `<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;"><!ENTITY c SYSTEM "file:///etc/hostname">]><quiz><question type="essay"><questiontext><text>&b;&c;</text></questiontext></question></quiz>`;

test.each([
  ["nothing", () => "", "No questions were found"],
  ["prose", () => "Dear all\nThe trip is on Monday.\nBring a coat.", "No questions were found"],
  ["a picture", () => png, "not a file of questions"],
  ["an old workbook", () => Buffer.from("d0cf11e0a1b11ae1", "hex"), "old Office file"],
  ["slides", () => zipped({ "ppt/presentation.xml": "" }), "Save it as .docx"],
  ["half a zip", async () => (await workbook({ A: [["x"]] })).subarray(0, 300), "damaged"],
  ["another zip", () => zipped({ "a.xml": "<notes/>" }), "no QTI quiz"],
  ["broken XML", () => "<quiz>\n<question></quiz>", "not valid XML, at line 2"],
  ["entities of its own", () => laughs, "not valid XML"],
  ["broken JSON", () => '{"questions": [}', "not valid JSON"],
  ["deep XML", () => `<quiz>${"<a>".repeat(1e6)}`, "100 levels"],
  ["deep JSON", () => "[".repeat(1e6), "nested"],
  ["a vast question", () => `<quiz><question>${"<a/>".repeat(1e6)}`, "parts in one question"],
  ["too many rows", () => "Question,Answer\n".padEnd(1e6, "a,b\n"), "200000 rows"],
  ["too many columns", () => `${"a,".repeat(200)}\n`.repeat(3), "100 columns"],
  ["too many bytes", () => Buffer.alloc(101 * 2 ** 20, "a"), "100 MB"],
  [
    "a zip bomb",
    () => zipped({ "a.xml": Buffer.alloc(101 * 2 ** 20) }),
    "unpacks to more than 100 MB",
  ],
])("%s is refused in one line that names the cause", async (_, make, cause) => {
  const { refusal } = imported(await make());
  expect(refusal).toContain(cause);
  expect(refusal.trim().split("\n")).toHaveLength(1);
});
