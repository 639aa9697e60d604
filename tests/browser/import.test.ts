import { expect, test } from "vitest";
import { button, devices, expectAccessible, joinFromPhone } from "../support/browser.ts";
import { paragraph, run, wordFile } from "../support/documents.ts";
import { Server } from "../support/server.ts";

async function importPage(server, open) {
  const page = await open("laptop");
  await page.goto(server.link);
  await page.goto(new URL("/teacher/library/import", server.link).href);
  return page;
}

const stored = async (server) =>
  (await server.get("/sets/1")).set.entries.map(({ question }) => [
    question.text,
    question.correct,
  ]);

test("a Word file goes through the preview, where its missing answers are given, into a game", async () => {
  const server = await Server.start();
  const open = await devices(server);
  const page = await importPage(server, open);
  const lit = (text) => run(text, '<w:highlight w:val="yellow"/>');
  const asked = (text, ...choices) => [
    paragraph(text, 0),
    ...choices.map((each) => paragraph(each, 1)),
  ];
  const buffer = await wordFile(
    paragraph("Rivers"),
    asked("Vienna?", "Danube", "Rhine", "Elbe"),
    asked("Cairo?", "Congo", lit("Nile")),
    asked("Rome?"),
    asked("Paris?", "Seine", "Loire"),
  );
  await page.getByLabel("Choose a file").setInputFiles({ name: "a.docx", mimeType: "", buffer });
  await page.getByText("3 questions are unfinished").waitFor();
  await button(page, "Rhine").click();
  await button(page, "Danube").click();
  await page.getByLabel("Right answer", { exact: true }).and(page.locator("input")).fill("Tiber");
  await page.getByText("1 question is unfinished").waitFor();
  await expectAccessible(page);
  await button(page, "Add 3 questions to the library").click();
  await page.getByText("All changes are saved").waitFor();
  expect(await stored(server)).toEqual([
    ["Vienna?", ["Danube"]],
    ["Cairo?", ["Nile"]],
    ["Rome?", ["Tiber"]],
    ["Paris?", []],
  ]);

  await server.post("/config/choose-set", { id: "1" });
  await server.post("/config/set-config", { pace: "turns", quizMode: "TIME_RUSH", timeLimit: 120 });
  const { code } = await server.post("/rooms");
  const phone = await joinFromPhone(open, server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  const left = new Map([
    ["Vienna?", "Danube"],
    ["Cairo?", "Nile"],
    ["Rome?", "Tiber"],
  ]);
  while (left.size > 0) {
    const hasText = new RegExp([...left.keys()].join("|"));
    const text = await phone.locator(".question", { hasText }).textContent();
    if (text === "Rome?") {
      await phone.getByRole("textbox").fill("Tiber");
      await button(phone, "Send answer").click();
    } else await phone.locator("button.choice", { hasText: left.get(text) }).click();
    left.delete(text);
  }
  await expect
    .poll(async () => (await server.get(`/rooms/${code}/report`)).answers.map(({ right }) => right))
    .toEqual([true, true, true]);
});

test("a paste keeps the bold type that marks its keys, and pairs can be turned round", async () => {
  const server = await Server.start();
  const page = await importPage(server, await devices(server));
  const box = page.getByLabel("Or paste questions");
  await box.fill("Dear all");
  await button(page, "Read what I pasted").click();
  await page.getByText("An example to copy").waitFor();
  await box.fill(await page.locator("pre").innerText());
  await page.getByText("2 questions were read").waitFor();

  await box.selectText();
  await box.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Cairo?\nCongo\nNile");
    clipboardData.setData(
      "text/html",
      '<b style="font-weight:normal"><ol><li><p>Cairo?</p><ol><li>Congo</li><li><span style="font-weight:700">Nile </span></li></ol></li></ol></b>',
    );
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  expect(await box.inputValue()).toBe("1. Cairo?\na) Congo\nb) **Nile**");
  await page.locator(".chip.right", { hasText: "Nile" }).waitFor();

  await box.fill("cat - chat\ndog - chien\nbird - oiseau");
  await page.getByRole("switch", { name: "Ask the other way round" }).click();
  await page.getByRole("switch", { name: "Give choices to tap" }).click();
  await expect.poll(() => page.locator(".question-list .chip").count()).toBe(9);
  await expectAccessible(page);
  await button(page, "Add 3 questions to the library").click();
  await page.getByText("All changes are saved").waitFor();
  expect(await stored(server)).toEqual([
    ["chat", ["cat"]],
    ["chien", ["dog"]],
    ["oiseau", ["bird"]],
  ]);
});

test("a list of words can be spoken, and a word whose spelling is mended later is spoken again", async () => {
  const server = await Server.start(undefined, { env: { PATH: process.env.PATH } });
  const page = await importPage(server, await devices(server));
  await page.getByLabel("Or paste questions").fill("Week 3\n1.\tfreind\n2.\tbecause\n3.\tpeople");
  await button(page, "Read what I pasted").click();
  await button(page, "Have the words spoken instead").click();
  await button(page, "Speak them and add the questions").click();
  await page.getByText("All changes are saved").waitFor();
  const first = async () => (await server.get("/sets/1")).set.entries[0].question;
  const { kind, sound } = await first();
  expect([kind, (await server.get("/sets/1")).set.title]).toEqual(["listen", "Week 3"]);

  await page.reload();
  await page.locator("input[value=freind], textarea:text-is('freind')").fill("friendly");
  await expect
    .poll(async () => (await first()).sound ?? sound, { timeout: 30_000 })
    .not.toBe(sound);
});
