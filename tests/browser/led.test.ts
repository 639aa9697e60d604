import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  devices,
  expectAccessible,
  flat,
  joinFromPhone,
  openStage,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { step } from "../support/player.ts";
import { hurry, keyOf, Server } from "../support/server.ts";

const set = [
  {
    kind: "choice",
    text: "What is the capital of Australia?",
    choices: ["Canberra", "Sydney", "Perth"],
    correct: ["Canberra"],
    explanation: "It was built between two rival cities.",
  },
  { kind: "text", text: "Which gas do plants take in?", correct: ["carbon dioxide"] },
  { kind: "multi", text: "Which are prime?", choices: ["2", "3", "4"], correct: ["2", "3"] },
  { kind: "number", text: "What is half of one?", correct: ["0.5"] },
  {
    kind: "true-false",
    text: "A whale is a fish.",
    choices: ["True", "False"],
    correct: ["False"],
  },
];

async function openLed(server, questions, config = {}) {
  await server.post("/config/confirm-questions", { title: "Starter", questions });
  await server.post("/config/set-config", { numberOfPlayers: 2, pace: "led", ...config });
  return (await server.post("/rooms")).code;
}

/** A second press within 300 ms would be taken for a bounce. */
const tap = (page, key) => page.keyboard.press(key, { delay: 320 });

async function answer(phone, { kind, text }, given) {
  await phone.getByRole("heading", { name: text }).waitFor();
  if (kind === "text" || kind === "number") await phone.getByLabel("Your answer").fill(given);
  else for (const each of given.split("+")) await button(phone, new RegExp(` ${each}$`)).click();
  if (kind !== "choice" && kind !== "true-false") await button(phone, "Send answer").click();
  await phone.getByRole("heading", { name: "Answer saved" }).waitFor();
}

/** Each row's words, with its count in each column. */
async function chartOn(stage) {
  await stage.locator(".chart").waitFor();
  const rows = await stage
    .locator(".chart tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [
        row.querySelector("th span").textContent,
        [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent)),
      ]),
    );
  return Object.fromEntries(rows);
}

test("a teacher leads four pupils through a set, asks again, and the charts equal the report", async () => {
  const server = await Server.start();
  const code = await openLed(server, set);
  const open = await devices(server);
  const phones = [];
  for (const name of ["Bo", "李", "Sam", "Ana"]) {
    phones.push(await joinFromPhone(open, server, code, name));
  }
  const stage = await openStage(flat(open), server, code);
  const press = async (key, then) => {
    await tap(stage, key);
    await button(stage, then).waitFor();
  };
  const ask = async (question, answers) => {
    for (const [pupil, given] of answers.entries()) await answer(phones[pupil], question, given);
    await stage.getByText("4 of 4 in").waitFor();
  };
  const charts = [];
  await button(stage, "Start").click();

  await ask(set[0], ["Sydney", "Sydney", "Canberra", "Perth"]);
  await expectAccessible(stage);
  // A double click must not run on to the key.
  await button(stage, "Show the chart").dblclick({ delay: 100 });
  expect(await chartOn(stage)).toEqual({ Canberra: [1], Sydney: [2], Perth: [1] });
  await button(stage, "Ask again").click();
  await phones[0].getByText("Talk it over, then answer again.").waitFor();
  await ask(set[0], ["Canberra", "Sydney", "Canberra", "Canberra"]);
  await press("Space", "Show the answer");
  expect(await stage.getByText(set[0].explanation).count()).toBe(0);

  await server.kill();
  await server.launch();
  await button(stage, "Carry on").waitFor();
  expect(await chartOn(stage)).toEqual({ Canberra: [1, 3], Sydney: [2, 1], Perth: [1, 0] });
  await press("PageDown", "Show the answer");
  await press("PageDown", "Next question");
  await stage.locator(".explanation").getByText(set[0].explanation).waitFor();
  await phones[0].getByText("+100 for your crew!").waitFor();
  await phones[1].getByRole("heading", { name: "Not quite" }).waitFor();
  charts.push(await chartOn(stage));
  for (const page of [stage, phones[0]]) await expectAccessible(page);

  // The teacher's phone takes over.
  const console = await open("phone");
  await console.goto(server.link);
  await console.goto(`http://localhost:${server.port}/teacher/rooms/${code}`);
  await button(console, "Next question").click();
  await ask(set[1], ["oxygen", "carbon dioxide", "OXYGEN ", "steam"]);
  await button(console, "Show the chart").click();
  await stage.locator(".chart").waitFor();
  expect(await stage.locator("main").textContent()).not.toMatch(/oxygen|dioxide|steam/i);
  expect(await console.locator(".lead").textContent()).not.toMatch(/oxygen/i);
  await console.getByText("Read what pupils typed").click();
  await console.getByRole("switch", { name: /oxygen/ }).click();
  await stage.locator(".chart").getByText("oxygen").waitFor();
  await button(console, "Show the answer").click();
  await button(stage, "Next question").waitFor();
  expect(await chartOn(stage)).toEqual({
    "carbon dioxide": [1],
    oxygen: [2],
    "Hidden answer": [1],
  });
  await expectAccessible(console);
  await button(stage, "Hidden answer: show it").click();
  await stage.locator(".chart").getByText("steam").waitFor();
  charts.push(await chartOn(stage));

  await press("Space", "Show the chart");
  await stage.keyboard.press("PageUp");
  await stage.getByRole("heading", { name: set[1].text }).waitFor();
  await press("ArrowRight", "Show the chart");
  for (const [question, answers, onward] of [
    [set[2], ["2+3", "2", "2+3", "3+4"], "Move the crews"],
    [set[3], ["1/2", "1/2", "0.5", "1/2"], "Next question"],
    [set[4], ["True", "False", "False", "False"], "Show the results"],
  ]) {
    await ask(question, answers);
    await press("Space", "Show the answer");
    await press("Space", onward);
    charts.push(await chartOn(stage));
    await tap(stage, "Space");
  }
  await stage.locator(".podium").waitFor();
  await phones[3].getByRole("heading", { name: "Game over" }).waitFor();

  const report = await server.get(`/rooms/${code}/report`);
  const reported = set.map(({ kind }, id) => {
    const rows = {};
    for (const { question, given, firstTry, right } of report.answers) {
      for (const text of question === id ? given : []) {
        const typed = kind === "number" && right ? "1/2" : text.toLowerCase();
        const row = set[id].choices ? text : typed;
        rows[row] ??= id === 0 ? [0, 0] : [0];
        rows[row][firstTry ? 0 : 1] += 1;
      }
    }
    return rows;
  });
  expect(charts).toEqual(reported);
  expect(report.questions[0]).toMatchObject({
    first: { answered: 4, right: 1 },
    repeats: { answered: 4, right: 3 },
  });
});

test("on one screen the teacher keys in each crew's answer, and the space bar goes on", async () => {
  const server = await Server.start();
  const code = await openLed(server, set.slice(0, 2), { oneScreen: true, movesEvery: 0 });
  const stage = await openStage(flat(await devices(server)), server, code);
  await button(stage, "Start").waitFor();
  await tap(stage, "Space");
  const letter = await stage
    .locator(".choices li", { hasText: "Canberra" })
    .locator("b")
    .innerText();
  for (const [count, key] of [letter === "A" ? "B" : "A", letter].entries()) {
    await tap(stage, key);
    await stage.getByText(`${count + 1} of 2 in`).waitFor();
  }
  await button(stage, "Hearts: Change").click();
  await button(stage, `Hearts: ${letter}`).click();
  await expect
    .poll(async () => (await server.get(`/rooms/${code}/report`)).questions[0].first)
    .toEqual({ answered: 2, right: 2 });
  // Behind the curtain a press only brings the game back.
  await button(stage, "Hide the game").click();
  await tap(stage, "Space");
  await button(stage, "Hide the game").waitFor();

  for (const then of ["Show the answer", "Next question", "Show the chart"]) {
    await tap(stage, "Space");
    await button(stage, then).waitFor();
  }
  await stage.keyboard.type("carbon dioxide\n");
  await stage.getByText("1 of 2 in").waitFor();
  for (const then of ["Show the answer", "Show the results"]) {
    await tap(stage, "Space");
    await button(stage, then).waitFor();
  }
  await tap(stage, "Space");
  await stage.getByRole("heading", { name: "Victory for Hearts!" }).waitFor();

  const again = await server.post(`/rooms/${code}/again`, {});
  await button(stage, "Start").waitFor();
  expect(stage.url()).toContain(`/stage/${again.code}`);
});

test("a long question with a picture fits a projector in letters of 28 px, and the longest is whole", async () => {
  const server = await Server.start();
  const picture = await server.post("/pictures", readFileSync("tests/models/photos/1.png"));
  const prose = (length, start) =>
    `${start} ${"the tide comes in and goes out ".repeat(40)}`.slice(0, length).trim();
  const question = (length, count, each) => {
    const choices = Array.from({ length: count }, (_, place) => prose(each, place));
    const text = prose(length, count);
    return {
      kind: "choice",
      text,
      choices,
      correct: [choices[0]],
      explanation: prose(300, "As"),
      picture: { ...picture, alt: "Tide" },
    };
  };
  const code = await openLed(server, [question(1000, 4, 300), question(1000, 8, 300)]);
  await Client.join(server, code, "Bo");
  const viewport = { width: 1920, height: 1080 };
  const stage = await openStage(flat(await devices(server)), server, code, { viewport });
  await button(stage, "Start").click();
  const measure = (body) => ({
    whole: body.scrollHeight <= body.clientHeight + 1,
    px: Number.parseFloat(getComputedStyle(body).fontSize),
  });
  for (const smallest of [28, 25]) {
    for (const at of ["open", "counted", "revealed"]) {
      const body = stage.locator(`.quiz-body[data-step=${at}]`);
      await expect.poll(async () => (await body.evaluate(measure)).whole).toBe(true);
      expect((await body.evaluate(measure)).px).toBeGreaterThanOrEqual(smallest);
      await tap(stage, "Space");
    }
  }
});

test("a together game ends with a last stand, which the class's improvement wins", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.board.together.trophyCosts = [1];
  });
  const code = await server.openRoom({ pace: "together", quizMode: "TIME_RUSH", lastStand: true });
  const open = await devices(server);
  const phone = await joinFromPhone(open, server, code, "Bo");
  const sam = await Client.join(server, code, "Sam");
  await server.post(`/rooms/${code}/start`);
  await sam.until((view) => view.sprint);
  for (let card = 0; card < 4; card++) await sam.move(sam.cardMove(false));
  const stage = await openStage(flat(open), server, code);
  // Pausing after the round's questions projects them, with their counts.
  await server.post(`/rooms/${code}/skip`);
  await sam.until((view) => view.poll);
  await button(stage, "Pause").click();
  await stage.getByText("0 of 1 right").first().waitFor();
  await button(stage, "Resume").click();
  await sam.until((view) => !view.paused);
  while (!sam.view.led) await step(server, code, sam);

  await stage.getByRole("heading", { name: "The last stand!" }).waitFor();
  await phone.getByRole("heading", { name: "The last stand!" }).waitFor();
  await tap(stage, "Space");
  for (const number of [1, 2, 3]) {
    await stage.getByText(`Last stand: ${number} of 3`).waitFor();
    await stage.getByText("This fooled 1 of you:").waitFor();
    const text = await stage.locator(".question").innerText();
    await answer(phone, { kind: "choice", text }, keyOf(text));
    await button(stage, "Show the chart").click();
    await button(stage, "Show the answer").click();
    await stage.getByText("From 0% right to 100%").waitFor();
    await expectAccessible(stage);
    await tap(stage, "Space");
  }
  await stage.getByText("The class won the last stand!").waitFor();
});

test("Pause keeps a revealed question and its counts, and the stage keeps the screen awake", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.waits.revealMs = tuning.waits.longestRevealMs = 600_000;
  });
  const code = await server.openRoom({ pace: "turns" });
  const pupils = [await Client.join(server, code, "Bo"), await Client.join(server, code, "Sam")];
  const open = flat(await devices(server));
  const watching = async (...device) => {
    const page = await open(...device);
    await page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async (kind) => {
        window.locks.push(kind);
        return { release: () => window.locks.push("released") };
      };
    });
    return page;
  };
  const stage = await openStage(watching, server, code);
  await button(stage, "Start").click();
  for (const [place, pupil] of pupils.entries()) {
    await pupil.until((view) => view.quiz);
    await pupil.move(pupil.answerMove(place === 0));
  }
  await stage.getByText("1 of 2 right").waitFor();
  await button(stage, "Pause").click();
  await stage.getByRole("heading", { name: "Paused" }).waitFor();
  await stage.getByText("1 of 2 right").click();
  await expectAccessible(stage);

  await stage.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await server.post(`/rooms/${code}/end`);
  await expect
    .poll(() => stage.evaluate(() => window.locks))
    .toEqual(["screen", "screen", "released"]);
});
