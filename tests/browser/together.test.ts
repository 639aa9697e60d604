import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
  playToTheEnd,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { hurry, keyOf, Server, sums } from "../support/server.ts";
import { poorWiFi } from "../support/wifi.ts";

function shortRounds(tuning) {
  hurry(tuning, 10);
  tuning.together.sprintPercent = 40;
}

/** Notes what is read aloud. Headless Chromium has no voices, so it is given one of each kind. */
function listenToVoices() {
  const voices = [
    { name: "online", lang: "en-US", localService: false, default: true },
    { name: "on the device", lang: "en-US", localService: true },
  ];
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => text && window.spoken.push(`${voice.name}: ${text}`);
}

async function answer(page) {
  const text = await page.locator(".question").first().textContent();
  await page.getByRole("button", { name: new RegExp(` ${keyOf(text)}$`) }).click();
  await page.locator(".question", { hasNotText: text }).waitFor();
  return text;
}

test("a class plays a lesson together, and the teacher learns who needs help", async () => {
  const server = await Server.start(shortRounds);
  await server.post("/config/confirm-questions", { title: "Sums", questions: sums(60) });
  await server.post("/config/set-config", { numberOfPlayers: 2, boardNumber: 3 });
  const open = await devices(server);
  const teacher = await open("laptop");
  await teacher.goto(server.link);
  await teacher.getByRole("link", { name: "Classes" }).click();
  await teacher.getByLabel("Class name").fill("Otters");
  await teacher.getByLabel("Pupils' names").fill("Ana\n=1+1\n李");
  await button(teacher, "Make the class").click();
  await teacher.getByRole("link", { name: "Print cards" }).waitFor();
  await expectAccessible(teacher);
  await teacher.getByRole("link", { name: "Print cards" }).click();
  const { pupils: cards } = await server.get("/classes/1");
  await teacher.getByText(cards[0].code).waitFor();
  await teacher.getByRole("link", { name: "Back to the class" }).click();
  await teacher.getByRole("link", { name: "Host a game" }).click();
  await teacher.getByRole("link", { name: "Players" }).click();
  await teacher.getByLabel("Class (optional)").selectOption("Otters");
  await teacher.getByRole("link", { name: "Next: Room" }).click();
  await teacher.getByText(/^Class: .?Otters/).waitFor();
  await button(teacher, "Open the room").click();
  await teacher.waitForURL(/rooms\/[A-Z]{6}$/);
  const code = teacher.url().slice(-6);

  const pupils = [];
  for (const card of cards) {
    const page = await open("phone");
    await page.addInitScript(listenToVoices);
    await page.goto(`http://${classroomHost}:${server.port}/join/${code}`);
    await page.getByLabel("Your code").fill(card.code.toLowerCase());
    await button(page, "Join the game").click();
    await page.getByRole("heading", { name: "You are in!" }).waitFor();
    pupils.push(page);
  }
  // Seven pupils make the pace together. These four then leave their devices.
  for (const name of ["Bo", "Sam", "Sam", "Spam"]) {
    (await Client.join(server, code, name)).socket.close();
  }
  const crewOf = async (seat) => (await server.get(`/rooms/${code}/console`)).pupils[seat].crew;
  await button(teacher, "李").dragTo(
    teacher.getByRole("listitem", { name: "Drops" }).getByRole("heading"),
  );
  await expect.poll(() => crewOf(2)).toBe(1);
  await button(teacher, "Ana").click();
  const menu = teacher.getByRole("dialog");
  for (const name of ["Show private details", "Fewer choices", "Read aloud"]) {
    await menu.getByRole("switch", { name }).click();
  }
  await expectAccessible(teacher);
  await teacher.keyboard.press("Escape");
  await teacher.reload();

  await button(teacher, "Start the game").click();
  const [ana, formula] = pupils;
  await ana.getByText("Counts for your crew").waitFor();
  await button(teacher, "Pause").click();
  await ana.getByRole("heading", { name: "Paused" }).waitFor();
  expect(await ana.locator(".question").count()).toBe(0);
  await button(teacher, "Select pupils").click();
  await button(teacher, "Select all who are offline").click();
  await button(teacher, "Remove selected").click();
  await button(teacher, "Add 30 seconds").click();
  await button(teacher, "Resume").click();
  await expect.poll(() => ana.locator("button.choice").count()).toBe(2);
  await expect.poll(() => formula.locator("button.choice").count()).toBe(4);
  expect(Number(await ana.getByRole("timer").textContent())).toBeGreaterThan(12);
  await expect.poll(() => ana.evaluate(() => window.spoken[0])).toMatch(/^on the device: What is/);
  await expectAccessible(ana);
  await button(teacher, "Skip").click();

  const stage = await teacher.context().newPage();
  await stage.goto(`${new URL(teacher.url()).origin}/stage/${code}`);
  const did = pupils.map(() => new Set());
  const playing = pupils.map((page, seat) => playToTheEnd(page, page !== formula, did[seat]));
  await stage.getByRole("region", { name: "The class" }).waitFor();
  await expect
    .poll(async () => (await server.get(`/rooms/${code}/console`)).pupils[1].struggling, {
      timeout: 120_000,
    })
    .toBe(true);
  expect(await teacher.locator("main").innerText()).not.toMatch(
    /struggling|needs help|fewer choices/i,
  );
  // The dice decide in which round a crew first has routes to choose between.
  await expect
    .poll(() => [...did[0]], { timeout: 400_000 })
    .toEqual(expect.arrayContaining(["choice", "route"]));
  expect([...did[1]]).toContain("next");
  await button(teacher, "End game").click();
  await button(teacher, "End now").click();
  await Promise.all(playing);
  await ana.getByText(/You got (\d+) of \1 right/).waitFor();

  const { answers } = await server.get(`/rooms/${code}/report`);
  await stage.getByText(`${answers.length} answers`).waitFor();
  await stage.close();
  await button(teacher, "Show answers").click();
  await teacher.getByRole("radio", { name: "By pupil" }).check();
  await teacher.getByRole("button", { name: /=1\+1.*Needs help/is }).waitFor();
  await expectAccessible(teacher);
  const download = teacher.waitForEvent("download");
  await teacher.getByRole("link", { name: "Answers (CSV)" }).click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv.trimEnd().split("\r\n")).toHaveLength(answers.length + 1);
  await button(teacher, "Show the most missed on the projector").click();
  await button(teacher, "Show the answer").click();
  await teacher.getByRole("dialog").getByText("Put a one before").waitFor();
  await button(teacher, "Close").click();

  // The next class picks up the same devices.
  await button(teacher, "Same lesson, next class").click();
  await button(teacher, "Start the game").waitFor();
  await expect.poll(() => ana.locator("body").innerText()).not.toMatch(/Ana|You got/);
  await ana.goto(`http://${classroomHost}:${server.port}/join/${teacher.url().slice(-6)}`);
  expect(await ana.getByLabel("Your name").inputValue()).toBe("");
});

test("a pupil plays on through a refresh, Back, a wrong clock and 40 s of stalled Wi-Fi", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together", timeLimit: 100 });
  const wifi = await poorWiFi(server);
  const open = await devices(wifi);
  const page = await joinFromPhone(open, wifi, code, "Bo");
  await page.clock.setSystemTime(new Date("2001-01-01"));
  await server.post(`/rooms/${code}/start`);
  const asked = [await answer(page)];
  expect(Number((await page.getByRole("timer").textContent()).match(/\d+/)[0])).toBeGreaterThan(0);

  const question = await page.locator(".question").textContent();
  await page.reload();
  await page.getByText(question).waitFor();
  await page.goto("about:blank");
  await page.goBack();
  await page.getByText(question).waitFor();

  wifi.stall(true);
  // The length of the stall is what is being tested.
  const stall = page.waitForTimeout(40_000);
  for (let card = 0; card < 4; card++) asked.push(await answer(page));
  await page.getByText("4 answers are waiting").waitFor();
  await stall;
  expect((await server.get(`/rooms/${code}/console`)).pupils).toMatchObject([
    { present: false, answers: { answered: 1 } },
  ]);
  wifi.stall(false);

  const stored = async () => {
    const { answers, questions } = await server.get(`/rooms/${code}/report`);
    return answers.map((each) => each.right && questions[each.question].question.text);
  };
  await expect.poll(stored).toEqual(asked);
});

test("where no device can connect, the check says so and the class plays on one screen", async () => {
  const server = await Server.start();
  await server.openRoom();
  const teacher = await (await devices(server))("laptop");
  await teacher.goto(server.link);
  await teacher.getByRole("link", { name: "Check the connection" }).click();
  await teacher
    .getByRole("heading", { name: "Quiz Isles is open to this computer only" })
    .waitFor();
  await button(teacher, "Play on one screen").click();
  await teacher.waitForURL(/rooms\/[A-Z]{6}$/);
  const code = teacher.url().slice(-6);
  // An old projector laptop may have no WebGL, and gets the flat board.
  await teacher.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await teacher.goto(`${new URL(teacher.url()).origin}/stage/${code}`);
  await button(teacher, "Start").click();
  await button(teacher, "Hearts: A").click();
  await expectAccessible(teacher);
  await button(teacher, "Drops: B").click();
  await teacher.getByRole("button", { name: /^Roll/ }).waitFor();

  await button(teacher, "Hide the game").click();
  await teacher.getByRole("heading", { name: "Eyes on your teacher" }).waitFor();
  await button(teacher, "Show the game").click();
  await button(teacher, "Pause").click();
  await teacher.getByRole("heading", { name: "Paused" }).waitFor();
  await button(teacher, "Add 30 seconds").click();
  await button(teacher, "Resume").click();
  await button(teacher, "Remove a question").click();
  await teacher.getByRole("button", { name: /^Remove$|^Remove: / }).click();
  await button(teacher, "Close").click();
  await teacher.getByRole("button", { name: /^Roll/ }).click();
  await button(teacher, "End game").click();
  await button(teacher, "Press again to end").click();
  await teacher.locator(".podium").waitFor();
  const { answers, questions } = await server.get(`/rooms/${code}/report`);
  expect(answers.map(({ seat }) => seat)).toEqual([0, 1]);
  expect(questions[answers[0].question].voided).toBe(true);
});
