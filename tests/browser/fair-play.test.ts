// No answer is lost, misread or leaked, from the real pages.
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
  openStage,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { keyOf, Server } from "../support/server.ts";
import { poorWiFi } from "../support/wifi.ts";

const heading = (page, name) => page.getByRole("heading", { name });
const asked = (page) => page.locator(".question").textContent();
const answersIn = async (server, code) => (await server.get(`/rooms/${code}/report`)).answers;

async function answerSum(page, right = true) {
  const key = keyOf(await asked(page));
  const wanted = right ? key : `${Number(key) + 100}`;
  await page.locator(".choice:enabled", { hasText: wanted }).click();
}

async function voidAsked(server, code, text) {
  const { current } = await server.get(`/rooms/${code}/console`);
  const { id } = current.find((question) => text.includes(question.text));
  await server.order(code, { type: "set-void", question: id, voided: true });
}

test.each(["turns", "together"])(
  "at the %s pace a number gets a hint and another try, and is read in the device's language",
  async (pace) => {
    const server = await Server.start();
    const questions = [{ kind: "number", text: "How many metres?", correct: ["25000"] }];
    await server.post("/config/confirm-questions", { questions });
    await server.post("/config/set-config", { pace, numberOfPlayers: 2 });
    const { code } = await server.post("/rooms");
    const open = await devices(server);
    const phone = await joinFromPhone(
      (screen) => open(screen, { locale: "de-DE" }),
      server,
      code,
      "Bo",
    );
    await server.post(`/rooms/${code}/start`);
    const field = phone.getByLabel("Your answer");
    await field.fill("25 km");
    await button(phone, "Send answer").click();
    await phone.getByText("That is not a number yet").waitFor();
    await expectAccessible(phone);
    expect(await field.inputValue()).toBe("25 km");
    expect(await answersIn(server, code)).toEqual([]);
    await field.fill("50.000");
    await button(phone, "Fraction bar").click();
    await phone.keyboard.type("2");
    await phone.keyboard.press("Enter");
    await expect
      .poll(() => answersIn(server, code))
      .toMatchObject([{ given: ["50.000/2"], right: true }]);
  },
);

test("an answer given in the last seconds of a stalled link counts", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "turns", timeLimit: 8 });
  const wifi = await poorWiFi(server);
  const phone = await joinFromPhone(await devices(wifi), wifi, code, "Bo");
  const other = await Client.join(server, code, "Kit");
  await server.post(`/rooms/${code}/start`);
  await phone.getByRole("timer", { name: /^4 seconds/ }).waitFor();
  wifi.stall(true);
  await answerSum(phone);
  await phone.getByRole("timer", { name: /^0 seconds/ }).waitFor();
  expect(await other.move(other.answerMove())).toMatchObject({ cause: "too-late" });
  expect(other.view.quiz.step).toBe("open");
  wifi.stall(false);
  await expect.poll(() => answersIn(server, code)).toMatchObject([{ seat: 0, right: true }]);
});

test("in Time Rush a voided question leaves the phone, and a pupil can pass", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "turns", quizMode: "TIME_RUSH" });
  const phone = await joinFromPhone(await devices(server), server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  const first = await asked(phone);
  await voidAsked(server, code, first);
  await phone.getByText("Question 1 of 4").waitFor();
  expect(await asked(phone)).not.toBe(first);
  await button(phone, "Pass").click();
  await phone.getByText("Question 2 of 4").waitFor();
  await phone.reload();
  await phone.getByText("Question 2 of 4").waitFor();
});

test("on one screen a voided question leaves the projector, and a crew can pass", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ oneScreen: true, quizMode: "TIME_RUSH" });
  const stage = await openStage(await devices(server), server, code);
  await server.post(`/rooms/${code}/start`);
  const first = await asked(stage);
  await voidAsked(server, code, first);
  await stage.getByText("1 of 4").waitFor();
  expect(await asked(stage)).not.toBe(first);
  await button(stage, /: Pass/)
    .last()
    .click();
  await button(stage, /: A$/).click();
  await stage.getByText("2 of 4").waitFor();
  await expect.poll(() => answersIn(server, code)).toHaveLength(1);
});

test("on one screen a retry, and the question after a pass, go to the right crew", async () => {
  const server = await Server.start();
  const sum = (key) => ({ kind: "number", text: `What is ${key} + 0?`, correct: [`${key}`] });
  await server.post("/config/confirm-questions", { questions: [1, 2, 3, 4, 5].map(sum) });
  await server.post("/config/set-config", {
    oneScreen: true,
    quizMode: "TIME_RUSH",
    numberOfPlayers: 2,
  });
  const { code } = await server.post("/rooms");
  const stage = await openStage(await devices(server), server, code);
  await server.post(`/rooms/${code}/start`);
  const focused = () => stage.evaluate(() => document.activeElement.ariaLabel);
  await expect.poll(focused).toBe("Hearts: answer");
  await stage.keyboard.type("five\n");
  await stage.getByText("Type only a number").waitFor();
  expect(await focused()).toBe("Hearts: answer");
  await stage.getByLabel("Hearts: answer").fill("5");
  await button(stage, "Hearts: Send").click();
  await button(stage, "Drops: Pass").click();
  await stage.getByText("2 of 5").waitFor();
  await expect.poll(focused).toBe("Hearts: answer");
  const { pupils, answers } = await server.get(`/rooms/${code}/report`);
  expect(answers).toMatchObject([{ seat: 0, given: ["5"] }]);
  expect(pupils[0].name).toBe("Hearts");
});

test("a second tab from the lobby sees no key until the first has answered", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together" });
  const first = await joinFromPhone(await devices(server), server, code, "Bo");
  const second = await first.context().newPage();
  await second.addInitScript((room) => {
    if (!sessionStorage.length)
      sessionStorage.setItem("quizisles.seat", `${room} ${"f".repeat(32)}`);
  }, code);
  await second.goto(first.url());
  await second.getByLabel("Your name").fill("Fish");
  await button(second, "Join the game").click();
  await heading(second, "You are in!").waitFor();
  await server.post(`/rooms/${code}/start`);
  const fished = await asked(second);
  await answerSum(second, false);
  await expect.poll(() => asked(second)).not.toBe(fished);
  await answerSum(second, false);
  await second.getByText("once the other player on this device has answered").waitFor();

  const before = await asked(first);
  await voidAsked(server, code, before);
  await expect.poll(() => asked(first)).not.toBe(before);
  await answerSum(first);
  await second.getByText("Put a one before the tens").waitFor();
});

test("a late guest at a class game is let in from the console, and plays from the next round", async () => {
  const server = await Server.start();
  const group = await server.post("/classes", { name: "Five", names: "Bo" });
  const code = await server.openRoom({ pace: "together", classId: group.id });
  const pupil = await Client.connect(server, code);
  await pupil.move({ type: "claim", code: group.pupils[0].code });
  await server.post(`/rooms/${code}/start`);
  const open = await devices(server);
  const phone = await open("phone");
  await phone.goto(`http://${classroomHost}:${server.port}/join/${code}`);
  await button(phone, /card/).click();
  await phone.getByLabel("Your name").fill("Kit");
  await button(phone, "Join the game").click();
  await heading(phone, "Waiting for your teacher").waitFor();
  const laptop = await open("laptop");
  await laptop.goto(server.link);
  await laptop.goto(`http://localhost:${server.port}/teacher/rooms/${code}`);
  await heading(laptop, "Waiting to come in").waitFor();
  await expectAccessible(laptop);
  await button(laptop, "Let in: Kit").click();
  await phone.getByText("Fill your chest").waitFor();
  await server.post(`/rooms/${code}/skip`);
  await phone.getByText("Counts for your crew").waitFor();
});
