import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
  playToTheEnd,
} from "../support/browser.ts";
import { hurry, Server, sums } from "../support/server.ts";

function shortGame(tuning) {
  hurry(tuning, 10);
  tuning.board.trophyCosts = [2, 4];
}

function upload(page, name, content) {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

test("a teacher, a stage and three pupils play a game to the podium", async () => {
  const server = await Server.start(shortGame);
  // The first question must outlast an accessibility check and a refresh on a busy machine.
  await server.post("/config/set-config", { timeLimit: 120 });
  const open = await devices(server);

  const teacher = await open("laptop");
  await teacher.goto(server.link);
  expect(teacher.url()).not.toContain(server.secret);
  await teacher.getByRole("link", { name: "Change this lesson" }).click();
  await upload(teacher, "broken.json", '[{"text": "No choices"}]');
  await teacher.getByText("1 cannot be played").waitFor();
  await upload(teacher, "Sums.json", JSON.stringify(sums(60)));
  await button(teacher, "Keep and use 60 questions").click();
  await teacher.getByRole("radio", { name: "Sums", checked: true }).waitFor();
  await expectAccessible(teacher);
  for (const step of ["Settings", "Players", "Room"]) {
    await teacher.getByRole("link", { name: `Next: ${step}` }).click();
    await expectAccessible(teacher);
  }
  await button(teacher, "Open the room").click();
  await teacher.waitForURL(/rooms\/[A-Z]{6}$/);
  const code = teacher.url().slice(-6);

  const first = await open("phone");
  await first.goto(`http://${classroomHost}:${server.port}`);
  expect(await first.evaluate(() => window.isSecureContext)).toBe(false);
  await first.getByLabel("Room code").fill("NOROOM");
  await button(first, "Next").click();
  await first.getByText("No game has the code").waitFor();
  await first.getByLabel("Room code").fill(code.toLowerCase());
  await button(first, "Next").click();
  await first.getByLabel("Your name").fill("<b>Bo</b>");
  await button(first, "Previous hat").click();
  await button(first, "Next colour").click();
  await expectAccessible(first);
  await button(first, "Join the game").click();
  await first.getByRole("heading", { name: "You are in!" }).waitFor();
  const pupils = [first];
  for (const name of ["李", "محمد"]) pupils.push(await joinFromPhone(open, server, code, name));

  const opened = teacher.context().waitForEvent("page");
  await teacher.getByRole("link", { name: "Show on the projector" }).click();
  const stage = await opened;
  await stage.locator("canvas[data-triangles]").waitFor();
  await stage.getByRole("img", { name: "QR code" }).waitFor();
  await stage.getByText("<b>Bo</b>").waitFor();
  await button(stage, "Start").click();

  // A refresh in mid-question, and then a crash of the server, lose nothing.
  const question = await first.locator(".question").textContent();
  await expectAccessible(first);
  await first.reload();
  expect(await first.locator(".question").textContent()).toBe(question);
  await first.locator("button.choice").first().click();
  await first.getByRole("heading", { name: "Answer saved" }).waitFor();
  await server.kill();
  await server.launch();
  for (const pupil of pupils) await pupil.getByRole("heading", { name: "Paused" }).waitFor();
  await button(teacher, "Resume").click();
  await first.getByRole("heading", { name: "Answer saved" }).waitFor();

  const did = await Promise.all(pupils.map((pupil, seat) => playToTheEnd(pupil, seat !== 2)));
  for (const kinds of did) {
    expect([...kinds]).toEqual(expect.arrayContaining(["choice", "option-roll", "option-go"]));
  }
  await stage.getByRole("heading", { name: /^Victory for/ }).waitFor();
  await expectAccessible(stage);

  const report = await server.get(`/rooms/${code}/report`);
  const [, knower, guesser] = report.pupils.map(({ first }) => first);
  expect(knower.answered).toBeGreaterThan(3);
  expect([knower.right, guesser.right]).toEqual([knower.answered, 0]);
  await pupils[1].getByText(`You got ${knower.right} of ${knower.answered} right`).waitFor();
  await button(teacher, "Show answers").click();
  const row = teacher.getByRole("row", { name: /محمد/ });
  await expect.poll(() => row.getByRole("img", { name: /^Wrong:/ }).count()).toBe(guesser.answered);
  await expectAccessible(teacher);
});

test("quick start opens a room in one click, and a pupil buzzes against the boss", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.quiz.wordsPerMinute = 2000;
    tuning.board.boss.healthInTurns.fill({ base: 16, eachRound: 0 });
  });
  await server.post("/config/confirm-questions", sums(60));
  await server.post("/config/set-config", {
    teamMode: "COOP",
    quizMode: "BUZZ",
    numberOfPlayers: 2,
  });
  const open = await devices(server);
  const teacher = await open("laptop");
  await teacher.goto(server.link);
  await button(teacher, "Quick start").click();
  await teacher.waitForURL(/rooms\/[A-Z]{6}$/);
  const pupil = await joinFromPhone(open, server, teacher.url().slice(-6), "Bo");
  await button(teacher, "Start the game").click();
  expect([...(await playToTheEnd(pupil))]).toEqual(expect.arrayContaining(["buzzer", "choice"]));
  await pupil.getByText("You beat the Kraken!").waitFor();
  await teacher.getByText("The class beat the Kraken!").waitFor();
});

test("a pupil who opens the dashboard or the stage gets no entry", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  const page = await (await devices(server))("laptop");
  await page.goto(`http://${classroomHost}:${server.port}/teacher/rooms/${code}`);
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
  await page.goto(`http://${classroomHost}:${server.port}/stage/${code}`);
  await page.getByText("This link is not complete").waitFor();
  expect(await page.content()).not.toContain("Sums");
});
