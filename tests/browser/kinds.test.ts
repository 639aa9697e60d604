// Ordering, matching, labelling, listening, algebra, pictures as choices and units, from the editor
// to the report.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  flat,
  joinFromPhone,
  openStage,
  pressSomething,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { hum } from "../support/kinds.ts";
import { hurry, Server, sums } from "../support/server.ts";

const projector = { viewport: { width: 1920, height: 1080 } };
const photo = (number) => `tests/models/photos/${number}.jpg`;
const wav = hum(0.5, 44_100);

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });
const offered = (page, name) => page.locator("button.choice:enabled", { hasText: name });
const texts = (page, selector) => page.locator(selector).allInnerTexts();
const oneLine = (lines) => lines.map((line) => line.replace(/\s+/g, " ").trim());
/** A second press within 300 ms would be taken for a bounce. */
const press = (page, key) => page.keyboard.press(key, { delay: 320 });

async function tapChoices(page, names) {
  for (const name of names) await offered(page, name).tap();
}

async function keyChoices(page, names) {
  for (const name of names) {
    const letter = await offered(page, name).locator(".letter").innerText();
    await page.keyboard.press(letter, { delay: 60 });
  }
}

async function tapKeys(page, names) {
  for (const name of names) await button(page, name).tap();
}

async function join(page, server, code, name) {
  await page.goto(`http://${classroomHost}:${server.port}/join/${code}`);
  await page.locator("form input").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".top-bar").waitFor();
  return page;
}

async function openRoom(server, questions, config) {
  await server.post("/config/confirm-questions", { title: "Kinds", questions });
  await server.post("/config/set-config", { numberOfPlayers: 2, ...config });
  return (await server.post("/rooms")).code;
}

/** The test machine has no microphone, so one hums. */
function fakeMicrophone() {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const [note, microphone] = [context.createOscillator(), context.createMediaStreamDestination()];
    note.connect(microphone);
    note.start();
    window.hummed = () => context.currentTime;
    window.microphone = microphone.stream.getTracks()[0];
    return microphone.stream;
  };
}

async function writeParts(page, begin) {
  await page.getByRole("radio", { name: "Put in order" }).click();
  await box(page, "Question").focus();
  await page.keyboard.type("Nearest the Sun first\nMercury\nEarth\nVenus\nMars");
  await button(page, "Move up: Item 3").click();
  await expectAccessible(page);

  await begin("Match", "Match the animals");
  await page.keyboard.type("\nFrog\nAmphibian\nWhale\nMammal\nBat\nMammal");
  await button(page, "Add a wrong answer").click();
  await page.keyboard.type("Reptile");
  await expectAccessible(page);

  await begin("Label a picture", "Name the places");
  await page.getByLabel("Add a picture").setInputFiles(photo(2));
  const picture = page.locator(".diagram img");
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: width * 0.5, y: height * 0.1 } });
  await page.keyboard.type("North");
  await picture.click({ position: { x: width * 0.9, y: height * 0.9 } });
  await page.keyboard.type("South");
  await button(page, "Add a mark").click();
  await page.keyboard.type("West");
  await button(page, /^Mark 3/).press("Shift+ArrowLeft");
  const pin = await button(page, /^Mark 2/).boundingBox();
  await page.mouse.move(pin.x + 10, pin.y + 10);
  await page.mouse.down();
  await page.mouse.move(pin.x + 10 - width * 0.4, pin.y + 10);
  await page.mouse.up();
  await expectAccessible(page);
}

async function writeListening(page, begin) {
  await begin("Listen and type");
  await box(page, "Answer 1").fill("island");
  const source = () => page.locator("audio").getAttribute("src");
  const choose = (buffer) =>
    page
      .getByLabel("Choose a sound file")
      .setInputFiles({ name: "word.wav", mimeType: "audio/wav", buffer });
  await choose(Buffer.from("no sound"));
  await page.getByText("This browser cannot play that sound").waitFor();
  await choose(wav);
  const chosen = await source();
  await button(page, "Record my voice").click();
  await page.waitForFunction(() => window.hummed?.() > 1);
  await button(page, "Stop recording").click();
  await expect.poll(source).not.toBe(chosen);
  expect(await page.evaluate(() => window.microphone.readyState)).toBe("ended");
  await expectAccessible(page);
}

async function writeTheRest(page, begin) {
  await begin("Algebra", "Expand ");
  await button(page, "Formula").click();
  await page.keyboard.type("3(p+1)");
  await page.locator("dialog .katex").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await box(page, "Answer 1").fill("3p+3");
  await page.getByRole("radio", { name: "Expanded and simplified" }).click();
  await box(page, "Try an answer").fill("3(p");
  await page.getByText("A bracket is not closed.").waitFor();
  await expectAccessible(page);

  await begin("Pick one", "Which is the cup?");
  for (const [place, name] of ["Cup", "Hat", "Sock"].entries()) {
    await page.getByLabel(`Picture for choice ${place + 1}`).setInputFiles(photo(place + 3));
    await box(page, `Choice ${place + 1}`).fill(name);
    await button(page, `Remove the picture of choice ${place + 1}`).waitFor();
  }
  await page.getByLabel("Choice 1 is right").check();
  await expectAccessible(page);

  await begin("Number", "How fast is ");
  for (const [shape, ...boxes] of [
    ["Fraction", "10", "2"],
    ["Power", "1", "2"],
    ["Root", "1"],
  ]) {
    await button(page, shape).click();
    await page.keyboard.type(boxes.join("\n"));
    await page.locator("dialog .katex").waitFor();
    if (shape === "Fraction") await expectAccessible(page);
    await page.keyboard.press("Enter");
  }
  await box(page, "Answer 1").fill("5");
  await box(page, "Unit").fill("m/s");
  await expectAccessible(page);
}

async function writeSet(server, page) {
  await page.addInitScript(fakeMicrophone);
  await page.goto(server.link);
  await page.goto(new URL("/teacher/library", server.link).href);
  await button(page, "New set").click();
  const begin = async (kind, text = "") => {
    await button(page, "Add a question").click();
    await page.getByRole("radio", { name: kind, exact: true }).click();
    await box(page, "Question").focus();
    await page.keyboard.type(text);
  };
  await writeParts(page, begin);
  await writeListening(page, begin);
  await writeTheRest(page, begin);
  await page.getByText("All changes are saved").waitFor();
  const { set, faults } = await server.get("/sets/1");
  expect(faults).toEqual([]);
  return set.entries.map(({ question }) => question);
}

/** For each question: a pupil who taps and is right, one who types and is wrong, and the key. */
const turns = [
  {
    touch: (page) => tapChoices(page, ["Mercury", "Venus", "Earth", "Mars"]),
    keys: (page) => keyChoices(page, ["Mercury", "Earth", "Venus", "Mars"]),
    shown: /1 . Mercury.*2 . Venus.*3 . Earth.*4 . Mars/,
  },
  {
    touch: (page) =>
      tapChoices(page, ["Amphibian", "Mammal"]).then(() => keyChoices(page, ["Mammal"])),
    keys: (page) => keyChoices(page, ["Reptile", "Mammal", "Mammal"]),
    shown: /Frog . Amphibian.*Whale . Mammal.*Bat . Mammal/,
  },
  {
    async touch(page) {
      await button(page, /^Mark 3/).tap();
      await tapChoices(page, ["West", "North", "South"]);
    },
    keys: (page) => keyChoices(page, ["South", "North", "West"]),
    shown: /1 . North.*2 . South.*3 . West/,
  },
  {
    async touch(page) {
      await button(page, "Listen").tap();
      await button(page, "Listen again").waitFor();
      expect(await page.content()).not.toMatch(/island\b/);
      await page.keyboard.type("island");
    },
    async keys(page) {
      await page.keyboard.press("Tab");
      await press(page, "Enter");
      await button(page, "Listen again").waitFor();
      await page.keyboard.press("Tab");
      await page.keyboard.type("iland");
    },
    shown: /island/,
  },
  {
    async touch(page) {
      await tapKeys(page, ["3", "Plus", "3", "3", "Delete", "Open bracket", "p", "Send answer"]);
      await page.getByText("A bracket is not closed.").waitFor();
      await expectAccessible(page);
      await tapKeys(page, ["Move left", "Delete"]);
      await expect.poll(() => page.locator(".algebra annotation").textContent()).toMatch(/3\+3 p$/);
    },
    keys: (page) => page.keyboard.type("3(p+1)"),
    shown: /3 ?p ?\+ ?3/,
  },
  {
    touch: (page) => page.getByRole("button", { name: "Cup" }).waitFor(),
    send: (page) => page.getByRole("button", { name: "Cup" }).tap(),
    async keys(page) {
      await page.locator("button:enabled", { has: page.getByAltText("Hat") }).focus();
      expect(await page.locator(".choices").innerText()).not.toMatch(/Cup|Hat/);
    },
    shown: /Cup/,
  },
  {
    touch: (page) => box(page, "Your answer").fill("5"),
    keys: (page) => page.keyboard.type("5 km"),
    shown: /5 m\/s/,
  },
];

async function expectReport(page) {
  await page.getByRole("radio", { name: "By question" }).click();
  await page.getByRole("cell", { name: "Frog: Reptile (1 pupil)" }).waitFor();
  await button(page, /Match the animals/).click();
  expect(oneLine(await texts(page, ".part-scores tbody tr"))).toEqual([
    "Frog: Amphibian 50% 1 of 2 Reptile (1 pupil)",
    "Whale: Mammal 100% 2 of 2",
    "Bat: Mammal 100% 2 of 2",
  ]);
  await page.getByText("Who answered what").click();
  await page.locator(".given-parts li", { hasText: "Frog" }).getByLabel("Wrong").waitFor();
  await expectAccessible(page);
  await button(page, /Match the animals/).click();

  await button(page, /Nearest the Sun/).click();
  await button(page, "Change the right answer").click();
  await page.locator("dialog select").nth(1).selectOption("Earth");
  await expectAccessible(page);
  await button(page, "Save and mark again").click();
  await page.getByText("1. Mercury · 2. Earth · 3. Venus · 4. Mars").waitFor();

  await button(page, "Show the most missed on the projector").click();
  for (const slide of [1, 2, 3]) {
    await button(page, "Show the answer").waitFor();
    if (slide > 1) await expectAccessible(page);
    await press(page, "Enter");
    await page.locator(".slide-choices .right").first().waitFor();
    if (slide > 1) await expectAccessible(page);
    if (slide === 3) {
      const [frame, picture] = [page.locator(".slide .diagram"), page.locator(".slide img")];
      expect(await picture.boundingBox()).toEqual(await frame.boundingBox());
    }
    await press(page, "Enter");
  }
}

async function expectWorksheet(page) {
  await page.locator(".worksheet .diagram .pin").nth(2).waitFor();
  await page.locator(".answer-key .katex").waitFor();
  const asked = oneLine(await texts(page, ".worksheet:not(.answer-key) > ol > li"));
  const key = oneLine(await texts(page, ".answer-key li"));
  // Each letter in the key is the one that its answer has on the sheet.
  const parts = key.slice(0, 3).map((line) => [...line.matchAll(/\d([A-H]) \((\w+)\)/g)]);
  expect(parts.map(({ length }) => length)).toEqual([4, 3, 3]);
  for (const [place, found] of parts.entries()) {
    for (const [, letter, answer] of found) expect(asked[place]).toContain(`${letter} ${answer}`);
  }
  expect(asked.join()).not.toMatch(/island|Cup/);
  expect([asked[4], asked[6], key[3], key[6]].join()).toMatch(/Expanded.*m\/s.*island.*5 m\/s/);
  await expectAccessible(page);
}

test("a teacher writes each kind, and pupils answer by touch and by keyboard, through to the report and the worksheet", async () => {
  const server = await Server.start();
  const open = await devices(server);
  const teacher = await open("laptop");
  const questions = await writeSet(server, teacher);
  const near = (value) => expect.closeTo(value, -1.3);
  expect(questions).toMatchObject([
    { kind: "order", correct: ["Mercury", "Venus", "Earth", "Mars"] },
    { kind: "match", choices: ["Amphibian", "Mammal", "", "Reptile"] },
    {
      correct: ["North", "South", "West"],
      places: [500, 500, 250].map((x, at) => ({ x: near(x), y: near([100, 900, 500][at]) })),
    },
    { kind: "listen", text: "Type the word that you hear.", sound: expect.any(String) },
    { text: "Expand \\(3 (p+1)\\)", form: "expanded" },
    { correct: ["Cup"] },
    { text: "How fast is \\(\\frac{10}{2}\\)\\(1^{2}\\)\\(\\sqrt{1}\\)", unit: "m/s" },
  ]);

  const { code } = await server.post("/sets/1/rooms", {
    numberOfPlayers: 2,
    pace: "led",
    movesEvery: 0,
  });
  const phone = await joinFromPhone(open, server, code, "Bo");
  const laptop = await join(await open("laptop"), server, code, "Sam");
  const stage = await openStage(flat(open), server, code, projector);
  await button(stage, "Start").click();
  for (const [place, { touch, send, keys, shown }] of turns.entries()) {
    for (const page of [phone, laptop, stage])
      await page.getByText(`Question ${place + 1} of`).waitFor();
    for (const page of [phone, stage]) await expectAccessible(page);
    await touch(phone);
    await (send?.(phone) ?? button(phone, "Send answer").tap());
    await keys(laptop);
    await expectAccessible(laptop);
    await press(laptop, "Enter");
    await stage.getByText("2 of 2 in").waitFor();
    await press(stage, "Space");
    await button(stage, "Show the answer").waitFor();
    await press(stage, "Space");
    await heading(phone, "Correct!").waitFor();
    await heading(laptop, "Not quite").waitFor();
    await stage.getByText("1 of 2 right").waitFor();
    expect(oneLine(await texts(stage, ".quiz-body")).join()).toMatch(shown);
    if (place === 0) expect(await texts(laptop, ".part s")).toEqual(["Earth", "Venus"]);
    if (place === 1)
      expect(await texts(stage, ".rival")).toEqual(["1 said \u2068Reptile\u2069", "", ""]);
    for (const page of [laptop, stage]) await expectAccessible(page);
    await press(stage, "Space");
  }
  await heading(phone, "Game over").waitFor();
  await stage.close();

  await teacher.goto(new URL("/teacher/library/1/worksheet", server.link).href);
  await expectWorksheet(teacher);
  await teacher.goto(new URL(`/teacher/rooms/${code}`, server.link).href);
  await expectReport(teacher);
  const { answers } = await server.get(`/rooms/${code}/report`);
  const ordered = answers.filter(({ question }) => question === 0);
  expect(ordered.map(({ right }) => right)).toEqual([false, true]);
});

test("a word that the server speaks follows its spelling, a pasted list becomes a test, and an export says what it leaves out", async () => {
  const server = await Server.start();
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  await page.goto(new URL("/teacher/library", server.link).href);
  await button(page, "New set").click();
  await page.getByRole("radio", { name: "Listen and type" }).click();
  await box(page, "Answer 1").fill("cat");
  await button(page, "Speak it for me").click();
  await button(page, "Listen again").waitFor();
  const source = () => page.locator("audio").getAttribute("src");
  const cat = await source();
  await box(page, "Answer 1").fill("caterpillar");
  await expect.poll(source).not.toBe(cat);
  await button(page, "Print or export").click();
  await page.getByText("Questions left out: 1").first().click();
  await expectAccessible(page);
  const [{ question }] = (await server.get("/sets/1")).set.entries;
  expect(await source()).toContain(question.sound);

  await button(page, "Close").click();
  await button(page, "Add a question").click();
  await box(page, "Answer 1").evaluate((target) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "dog\nfish");
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expectAccessible(page);
  await button(page, "Speak them and add the questions").click();
  const words = async () =>
    (await server.get("/sets/1")).set.entries.map((each) => each.question.correct[0]);
  await expect.poll(words).toEqual(["caterpillar", "dog", "fish"]);
  expect((await server.get("/sets/1")).faults).toEqual([]);
});

const steps = ["Egg", "Larva", "Pupa", "Adult"];
const lifeCycle = { kind: "order", text: "Youngest first", choices: steps, correct: steps };

test.each([
  ["turns", {}],
  ["turns", { quizMode: "BUZZ" }],
  ["together", {}],
])(
  "at the %s pace with %j a half-made order outlives a pause and a reload",
  async (pace, config) => {
    const server = await Server.start((tuning) => {
      hurry(tuning);
      tuning.waits.revealMs = tuning.waits.longestRevealMs = 600_000;
    });
    const code = await openRoom(server, [lifeCycle], { pace, timeLimit: 120, ...config });
    const phone = await joinFromPhone(await devices(server), server, code, "Bo");
    await server.post(`/rooms/${code}/start`);
    if (config.quizMode) await phone.locator(".buzzer:enabled").tap();
    await tapChoices(phone, ["Larva", "Egg"]);
    await server.post(`/rooms/${code}/pause`);
    await heading(phone, "Paused").waitFor();
    await phone.reload();
    await server.post(`/rooms/${code}/resume`);
    await tapChoices(phone, ["Adult", "Pupa"]);
    await button(phone, "1 Larva").tap();
    await tapChoices(phone, ["Egg"]);
    await expectAccessible(phone);
    await button(phone, "Send answer").tap();
    const given = async () => (await server.get(`/rooms/${code}/report`)).answers[0]?.given;
    await expect.poll(given).toEqual(["Egg", "Larva", "Adult", "Pupa"]);
    if (!config.quizMode) {
      await expect.poll(() => texts(phone, ".part s")).toEqual(["Adult", "Pupa"]);
      await expectAccessible(phone);
    }
  },
);

test("in practice, forms and a sound that fail to load are fetched again", async () => {
  const server = await Server.start();
  const { id: sound } = await server.post("/sounds", wav);
  const questions = [
    { kind: "listen", text: "Spell it", choices: [], correct: ["tide"], explanation: "", sound },
  ];
  const { id } = await server.post("/sets", { title: "Spelling", questions });
  const { link } = await server.post(`/sets/${id}/practice`);
  const phone = await (await devices(server))("phone");
  let failed = false;
  await phone.route(/assets\/kinds-.*\.js$/, (route) => {
    const first = !failed;
    failed = true;
    return first ? route.abort() : route.continue();
  });
  await phone.route(/\/sounds\//, (route) => route.abort());
  await phone.goto(
    `http://${classroomHost}:${server.port}${new URL(link, server.origin).pathname}`,
  );
  await button(phone, "Start").click();
  await phone.getByLabel("Your name").fill("Bo");
  await phone.keyboard.press("Enter");
  await button(phone, "Listen").tap();
  expect(failed).toBe(true);
  await button(phone, /did not load/).waitFor();
  await expectAccessible(phone);
  await phone.unroute(/\/sounds\//);
  await button(phone, /did not load/).click();
  await button(phone, "Listen again").waitFor();
  await phone.keyboard.type("tide\n");
  await heading(phone, "Correct!").waitFor();
});

test("a pupil who climbs meets the harder form of pairing, and sees each pair marked", async () => {
  const server = await Server.start();
  const code = await openRoom(server, sums(4), { pace: "together" });
  const phone = await joinFromPhone(await devices(server), server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  const climb = async () => {
    if (await phone.locator(".pairs").isVisible()) return true;
    await phone.evaluate(pressSomething, true);
  };
  await expect.poll(climb, { interval: 300, timeout: 120_000 }).toBe(true);
  const miss = async () => {
    if (await heading(phone, "Not quite").isVisible()) return true;
    await phone.evaluate(pressSomething, false);
  };
  await expect.poll(miss, { interval: 500 }).toBe(true);
  await phone.locator(".part s").first().waitFor();
  await expectAccessible(phone);
});

test("on one screen the teacher keys in a letter for each part", async () => {
  const server = await Server.start();
  const code = await openRoom(server, [lifeCycle], { pace: "led", oneScreen: true });
  const stage = await openStage(flat(await devices(server)), server, code, projector);
  await button(stage, "Start").click();
  await stage.locator(".pads select:focus").waitFor();
  const shown = await texts(stage, ".choices li span");
  const letters = steps.map((step) => "ABCD"[shown.indexOf(step)]);
  for (const key of [letters[1], "Backspace", ...letters, "Enter"]) await press(stage, key);
  await stage.getByText("1 of 2 in").waitFor();
  for (const [part, letter] of letters.toReversed().entries()) {
    await stage.getByLabel(`letter for ${part + 1}`).selectOption({ label: letter });
  }
  await expectAccessible(stage);
  await button(stage, /: Send$/).click();
  await stage.getByText("2 of 2 in").waitFor();
  const { questions } = await server.get(`/rooms/${code}/report`);
  expect(questions[0].first).toEqual({ answered: 2, right: 1 });
});

test("the Kraken's last stand holds up the part that fooled the class", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.board.together.trophyCosts = [1];
  });
  const code = await openRoom(server, [lifeCycle], { pace: "together", lastStand: true });
  const open = await devices(server);
  const phone = await joinFromPhone(open, server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  await tapChoices(phone, ["Larva", "Egg", "Pupa", "Adult"]);
  await button(phone, "Send answer").tap();
  await button(phone, "Next").click();
  const stands = async () => {
    if (await heading(phone, "The last stand!").isVisible()) return true;
    await server.request("POST", `/rooms/${code}/skip`);
  };
  await expect.poll(stands, { interval: 1000, timeout: 120_000 }).toBe(true);
  const stage = await openStage(flat(open), server, code, projector);
  await button(stage, "First question").click();
  await stage
    .locator(".stand-sign")
    .getByText(/1\. Larva|2\. Egg/)
    .waitFor();
  await tapChoices(phone, steps);
  await button(phone, "Send answer").tap();
  await stage.getByText("1 of 1 in").waitFor();
  await button(stage, "Show the chart").click();
  await button(stage, "Show the answer").click();
  await stage.getByText("From 0% right to 100%").waitFor();
  await expectAccessible(stage);
});

test.each([
  ["en", "the tide comes in and then goes out again "],
  ["ar", "يرتفع المد على الشاطئ ثم ينحسر من جديد "],
])(
  "in %s eight long parts fit a projector in letters of 28 px, and can be tapped on a phone",
  async (locale, words) => {
    const server = await Server.start();
    const picture = { ...(await server.post("/pictures", readFileSync(photo(2)))), alt: "Tide" };
    const eight = (length, mark) =>
      Array.from({ length: 8 }, (_, at) => `${words.repeat(3).slice(0, length)} ${mark}${at}`);
    const question = (kind, length, more) => {
      const choices = eight(length, "#");
      return { kind, text: words.repeat(2) + kind, choices, correct: choices, ...more };
    };
    const places = Array.from({ length: 8 }, (_, at) => ({ x: (at % 4) * 333, y: at * 142 }));
    const questions = [
      question("order", 80),
      question("match", 60, { prompts: eight(40, "") }),
      question("label", 24, { picture, places }),
    ];
    const code = await openRoom(server, questions, { pace: "led", movesEvery: 0 });
    const open = await devices(server);
    const phone = await join(await open("phone", { locale }), server, code, "Bo");
    const sam = await Client.join(server, code, "Sam");
    const stage = await openStage(flat(open), server, code, { ...projector, locale });
    await server.post(`/rooms/${code}/start`);
    const expectFit = async (step) => {
      const body = stage.locator(`.quiz-body[data-step=${step}]`);
      await expect
        .poll(() => body.evaluate((it) => it.scrollHeight - it.clientHeight))
        .toBeLessThan(2);
      const size = await body.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
      expect(size).toBeGreaterThanOrEqual(28);
      await expectAccessible(stage);
      await server.post(`/rooms/${code}/next`);
    };
    for (const { kind } of questions) {
      await heading(phone, kind).waitFor();
      await sam.until(({ quiz }) => quiz?.questions[0].kind === kind);
      const picked = [...places.keys()];
      await sam.move({ type: "answer", quiz: sam.view.quiz.id, slot: 0, picked, typed: "" });
      for (const part of picked) {
        await offered(phone, `#${part}`).click();
        if (part !== 4) continue;
        const lit = await phone.locator(".arranging [aria-current=true]").first().boundingBox();
        const tray = await phone.locator(".tray").boundingBox();
        expect(lit.y).toBeGreaterThanOrEqual(0);
        expect(lit.y + lit.height).toBeLessThanOrEqual(tray.y);
        expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        await expectAccessible(phone);
      }
      await phone.locator(".tray .go").click();
      await phone.locator(".stamp.pop").waitFor();
      for (const step of ["open", "counted", "revealed"]) await expectFit(step);
    }
    const { answers } = await server.get(`/rooms/${code}/report`);
    expect(answers.filter(({ right }) => right)).toHaveLength(3);
  },
);
