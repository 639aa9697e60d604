import { readFileSync } from "node:fs";
import JSZip from "jszip";
import { expect, test } from "vitest";
import { facts, install, miskeyed, scriptedModel, standInHub } from "../support/ai.ts";
import { button, devices, expectAccessible } from "../support/browser.ts";
import { hurry, Server } from "../support/server.ts";

async function dashboard(server, path) {
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  await page.goto(new URL(`/teacher/${path}`, server.link).href);
  return page;
}

async function withScript(script) {
  const [server, model] = await Promise.all([Server.start(), scriptedModel(script)]);
  await server.post("/ai/endpoint", { url: model.url, model: model.model });
  return { server, model };
}

async function fillIn(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
}

function upload(page, label, name, buffer) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "", buffer: Buffer.from(buffer) });
}

function wordFile(text) {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const body = `<w:body><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:body>`;
  return new JSZip()
    .file("word/document.xml", `<w:document xmlns:w="${namespace}">${body}</w:document>`)
    .generateAsync({ type: "nodebuffer" });
}

async function pdfFile(page, html) {
  const sheet = await page.context().newPage();
  await sheet.setContent(html);
  return sheet.pdf().finally(() => sheet.close());
}

const lesson = (server) => server.get("/config/get-questions");
const topic = { Subject: "Science", "Age of pupils": "10" };

test("a model is offered with its terms, and its download can be stopped and resumed", async () => {
  const hub = await standInHub();
  const server = await Server.start(hurry, { env: hub.env });
  const page = await dashboard(server, "lesson/questions/write");
  await page.getByText("1.5 GB · Licence: Apache-2.0").waitFor();
  expect(await button(page, "Write 10 questions").isDisabled()).toBe(true);
  hub.fault = "stalled";
  await button(page, /^Download: Granite 3.3 2B/).click();
  await expect.poll(async () => (await server.get("/ai/models")).models[0].bytesHere).toBeTruthy();
  await page.getByRole("link", { name: "AI", exact: true }).click();
  await page.getByText("These weights are under the AGPL").waitFor();
  await page.getByText("Downloading…").waitFor();
  await expectAccessible(page);
  await button(page, "Cancel").click();
  hub.fault = undefined;
  await button(page, /^Resume download: Granite 3.3 2B/).click();
  await page.getByText("In use", { exact: true }).waitFor();
  expect(hub.ranges.at(-1)).toBeGreaterThan(0);
});

test("questions are written across a reload, judged, edited, confirmed and undone", async () => {
  const { promise: second, resolve } = Promise.withResolvers();
  const { server } = await withScript([facts[0], () => second]);
  const page = await dashboard(server, "lesson/questions");
  await page.getByRole("link", { name: "Write with AI" }).click();
  await fillIn(page, { ...topic, "How many": "2" });
  await button(page, "Write 2 questions").click();
  await button(page, "Edit").click();
  await fillIn(page, { Question: "Which <b>gas</b> do plants need?" });
  await page.reload();
  await page.getByRole("heading", { name: "Which <b>gas</b> do plants need?" }).waitFor();
  await page.getByText("1 of 2").waitFor();

  resolve(miskeyed(facts[1]));
  await page.getByText("The answer may be wrong").waitFor();
  expect(await page.getByLabel("Use question 1").isChecked()).toBe(true);
  expect(await page.getByLabel("Use question 2").isChecked()).toBe(false);
  await expectAccessible(page);
  await button(page, "Make “Heart” the answer").click();
  await button(page, "Use only these 2 questions").click();
  await page.getByText("The lesson is now “Science”, with 2 questions.").waitFor();
  expect((await lesson(server)).questions).toMatchObject([
    { text: "Which <b>gas</b> do plants need?", correct: ["Carbon dioxide"] },
    { text: facts[1].question, correct: ["Heart"] },
  ]);

  await button(page, "Undo").click();
  await page.getByText("2 questions, 2 ticked").waitFor();
  const before = await lesson(server);
  expect(before.set).toBe("general-knowledge");
  await button(page, /^Add 2 to/).click();
  await page.getByText(`with ${before.questions.length + 2} questions`).waitFor();
});

test("a model that crashes, and then a restart, lose no question", async () => {
  const script = [facts[0], "crash"];
  const { server } = await withScript(script);
  const page = await dashboard(server, "lesson/questions/write");
  await fillIn(page, topic);
  await button(page, "Write 10 questions").click();
  await page.getByText(/Check its address.*already written are kept/).waitFor();

  script.splice(0, 2, facts[2]);
  await button(page, "Another like this").click();
  await page.getByText("2 questions, 2 ticked").waitFor();
  script[0] = "hang";
  await button(page, "Write 10 more").click();
  await button(page, "Cancel").waitFor();
  await server.kill();
  await server.launch();
  await page.reload();
  await page.getByText("Quiz Isles was restarted").waitFor();
  const written = await page.getByRole("heading", { level: 3 }).allTextContents();
  expect(written).toEqual([facts[0].question, facts[2].question]);
});

test("material is read from PDF, Word and text, or refused with its cause", async () => {
  const { server, model } = await withScript(["hang"]);
  const page = await dashboard(server, "lesson/questions/write");
  await page.getByText("Write from my own material").click();
  const give = (name, bytes) => upload(page, "Upload a file", name, bytes);
  const material = () => expect.poll(() => page.getByLabel("Your material").inputValue());
  const sentence = "A naïve tadpole lives in a pond, and slowly becomes a frog.";

  await give("notes.pdf", await pdfFile(page, `<p>${sentence}</p>`));
  await material().toBe(sentence);
  await give("notes.txt", Buffer.from("\ufeffCafé\r\nau lait", "utf16le"));
  await material().toBe("Café\nau lait");
  const refusals = [
    ["scan.pdf", await pdfFile(page, "<hr>"), "probably scans"],
    ["notes.txt", Buffer.from("Café au lait", "latin1"), "not UTF-8"],
    ["locked.docx", Buffer.from("d0cf11e0a1b11ae1", "hex"), "It has a password"],
    ["cut.docx", "PK", "It is damaged"],
  ];
  for (const [name, bytes, cause] of refusals) {
    await give(name, bytes);
    await page.getByText(cause).waitFor();
  }
  await material().toBe("Café\nau lait");
  await give("notes.docx", await wordFile(`${sentence} ${sentence}`));
  await material().toBe(`${sentence} ${sentence}`);
  await expectAccessible(page);

  await page.reload();
  await fillIn(page, topic);
  await button(page, "Write 10 questions").click();
  await expect.poll(() => JSON.stringify(model.requests)).toContain(sentence);
  await button(page, "Cancel").click();
  await page.getByText("Questions appear here one by one").waitFor();
});

test("a check mends the lesson, but never one that has changed meanwhile", async () => {
  const { server } = await withScript([]);
  const questions = [facts[0], miskeyed(facts[1]), miskeyed(facts[2])].map((fact) => ({
    text: fact.question,
    choices: [fact.answer, ...fact.wrong],
    correct: [fact.answer],
  }));
  await server.post("/config/confirm-questions", { title: "Mine", questions });
  const page = await dashboard(server, "lesson/questions/check");
  await button(page, "Check all 3 questions").click();
  await page.getByText("3 checked, and 2 need a look").waitFor();
  await button(page, "Make “Heart” the answer").click();
  await page.getByLabel("Keep question 3").uncheck();
  await expectAccessible(page);

  await server.post("/config/choose-set", { id: "general-knowledge" });
  await button(page, "Save 2 changes").click();
  await page.getByRole("main").getByText("have changed since they were checked").waitFor();
  expect((await lesson(server)).set).toBe("general-knowledge");

  await server.post("/config/confirm-questions", { title: "Mine", questions });
  await page.reload();
  await button(page, "Save 2 changes").click();
  await page.getByText("The lesson is now “Mine”, with 2 questions.").waitFor();
  const keys = (await lesson(server)).questions.map(({ correct }) => correct);
  expect(keys).toEqual([["Carbon dioxide"], ["Heart"]]);
});

test("objects found in a photo share the questions, and the photo is not kept", async () => {
  const { server, model } = await withScript(facts);
  install(server.models, "yolo");
  const page = await dashboard(server, "lesson/questions/write");
  await page.getByText("Build the questions around objects").click();
  await upload(page, "Upload photos", "notes.jpg", "No picture");
  await page.getByText("It is not a picture").waitFor();
  await upload(page, "Upload photos", "red.png", readFileSync("tests/models/photos/1.png"));
  await page
    .locator(".photo")
    .getByText(/^apple \d+%$/)
    .waitFor();
  await expectAccessible(page);

  await page.reload();
  await page.getByText("Build the questions around objects").click();
  await page.getByText("The photo was not kept").waitFor();
  expect(await page.getByLabel(/^apple/).isChecked()).toBe(true);
  await fillIn(page, { ...topic, "How many": "3", Object: "kettle" });
  await button(page, "Write 3 questions").click();
  await page.getByText("3 questions, 3 ticked").waitFor();
  const items = model.writing.map(
    ({ messages }) => JSON.stringify(messages).match(/kettle|apple/)?.[0],
  );
  expect(items).toEqual(["kettle", "kettle", "apple"]);
});

test("a painting stays covered until asked for, and reaches the stage once confirmed", async () => {
  const server = await Server.start();
  install(server.models, "painter");
  const page = await dashboard(server, "lesson/settings");
  await page.getByText("More options").click();
  await page.getByRole("link", { name: "Choose backgrounds" }).click();
  const board = page.getByRole("region", { name: "Behind the board" });
  const quiz = page.getByRole("region", { name: "Behind the questions" });
  const backgrounds = () => server.get("/config/get-backgrounds");
  await fillIn(page, topic);
  await button(page, "Paint for the board").click();
  await button(board, /Cancel|Show me/).waitFor();
  await page.reload();
  await button(board, "Show me").waitFor();
  expect([await page.locator("main img").count(), await backgrounds()]).toEqual([0, {}]);
  await expectAccessible(page);
  await button(board, "Show me").click();
  await button(board, "Use this").click();
  await board.getByAltText("The picture in use").waitFor();
  await button(quiz, "Stars").click();
  await button(quiz, "Remove").click();
  await page.getByText("The background was removed.").waitFor();
  await button(page, "Undo").click();
  await quiz.getByAltText("The picture in use").waitFor();

  await server.post("/config/set-config", { oneScreen: true });
  const { code, stageUrl } = await server.post("/rooms");
  await server.post(`/rooms/${code}/start`);
  // The stage may be on another computer, where it has only the key in its link.
  await page.context().clearCookies();
  await page.goto(`${server.origin}/stage/${code}${new URL(stageUrl).hash}`);
  await page.locator("canvas[data-triangles]").waitFor();
  const widthBehind = async (element) => {
    const image = new Image();
    image.src = getComputedStyle(element).backgroundImage.slice(5, -2);
    return image.decode().then(() => image.width);
  };
  expect(await page.locator(".quiz").evaluate(widthBehind)).toBe(1920);
  expect(await page.locator(".board").evaluate(widthBehind)).toBeLessThan(1920);

  // The sea must let the picture through: this corner looks the same with the canvas and without.
  const clip = { x: 4, y: 150, width: 8, height: 8 };
  const style = "canvas { visibility: hidden }";
  const corner = await page.screenshot({ clip });
  expect(corner.equals(await page.screenshot({ clip, style }))).toBe(true);
});
