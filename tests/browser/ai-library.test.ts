import { expect, test } from "vitest";
import { facts, miskeyed, scriptedModel } from "../support/ai.ts";
import { button, devices } from "../support/browser.ts";
import { Server } from "../support/server.ts";

const asked = ({ question, answer, wrong }) => ({
  kind: "choice",
  text: question,
  choices: [answer, ...wrong],
  correct: [answer],
  explanation: "",
});
const unfinished = { kind: "choice", text: "To do", choices: [""], correct: [], explanation: "" };
const questions = [
  unfinished,
  { ...asked(miskeyed(facts[1])), keepOrder: true },
  asked(miskeyed(facts[2])),
  asked(facts[0]),
];

async function lessonOn(makeSet, path, script = []) {
  const [server, model] = await Promise.all([Server.start(), scriptedModel(script)]);
  await server.post("/ai/endpoint", { url: model.url, model: model.model });
  const id = await makeSet(server);
  await server.post("/config/choose-set", { id });
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  await page.goto(new URL(`/teacher/lesson/questions/${path}`, server.link).href);
  const held = async (set = id) => {
    const { tags, entries } = (await server.get(`/sets/${set}`)).set;
    return { tags, entries: entries.map(({ id, question }) => ({ id, question })) };
  };
  return { server, model, page, id, held, lesson: () => server.get("/config/get-questions") };
}

const ownSet = async (teacher) =>
  (await teacher.post("/sets", { title: "Science", tags: ["Year 5"], questions })).id;

async function sharedSet(server) {
  const colleague = await server.addTeacher("Ada");
  const id = await ownSet(colleague);
  await colleague.post(`/sets/${id}/shared`);
  return id;
}

async function mend(page) {
  await button(page, "Check all 3 questions").click();
  await page.getByText("3 checked, and 2 need a look").waitFor();
  await button(page, "Make “Heart” the answer").click();
  await page.getByLabel("Keep question 2").uncheck();
  await button(page, "Save 2 changes").click();
}

const mended = {
  tags: ["Year 5"],
  entries: [unfinished, { ...questions[1], correct: ["Heart"] }, questions[3]].map((question) => ({
    question,
  })),
};

test("a check mends the teacher's own set, and Undo puts it back", async () => {
  const { page, id, held, lesson } = await lessonOn(ownSet, "check");
  const before = await held();
  await mend(page);
  await page.getByText("The set in your library has the changes too.").waitFor();
  expect(await held()).toMatchObject(mended);
  expect(await lesson()).toMatchObject({ set: id, questions: [{ correct: ["Heart"] }, {}] });
  await button(page, "Undo").click();
  await button(page, "Save 2 changes").waitFor();
  expect(await held()).toEqual(before);
  expect(await lesson()).toMatchObject({ set: id, questions: questions.slice(1) });
});

test("a draft is held to the library's rule as it is edited, and is not saved until it is mended", async () => {
  const { page, held } = await lessonOn(ownSet, "check");
  const before = await held();
  await button(page, "Check all 3 questions").click();
  await page.getByText("3 checked, and 2 need a look").waitFor();
  const draft = page.locator(".draft").first();
  await draft.getByRole("button", { name: "Edit" }).click();
  await draft.locator("[name=text]").fill("What is \\(\\frak{1}{2\\)?");
  await draft.getByText("It cannot be played yet: its maths has { without }.").waitFor();
  await button(page, "Save 1 change").click();
  await page.getByText("Fix or untick this question first.").waitFor();
  expect(await held()).toEqual(before);
  await draft.locator("[name=text]").fill("Which organ pumps?");
  await draft.getByRole("alert").waitFor({ state: "detached" });
});

test("a check of a colleague's set mends a copy, which the lesson follows until Undo", async () => {
  const { server, page, id, held, lesson } = await lessonOn(sharedSet, "check");
  const before = await held();
  await mend(page);
  await page.getByText("a copy of your own, saved in your library").waitFor();
  const { set: copy } = await lesson();
  expect(await held(copy)).toMatchObject(mended);
  expect(await held()).toEqual(before);
  await button(page, "Undo").click();
  await button(page, "Save 2 changes").waitFor();
  expect((await lesson()).set).toBe(id);
  expect((await server.get("/sets")).sets.filter(({ own }) => own)).toEqual([]);
});

test("written questions join the teacher's set, less its repeats", async () => {
  const script = [facts[0], facts[3], facts[4]];
  const { server, page, id, held, lesson } = await lessonOn(ownSet, "write", script);
  const form = { Subject: "Science", "Age of pupils": "10", "How many": "2" };
  for (const [label, value] of Object.entries(form)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await button(page, "Write 2 questions").click();
  await page.getByText("2 questions, 2 ticked").waitFor();
  const written = await page.getByRole("heading", { level: 3 }).allTextContents();
  expect(written).toEqual([facts[3].question, facts[4].question]);

  const question = { ...asked(facts[3]), text: facts[3].question.toUpperCase() };
  await server.post(`/sets/${id}/edits`, {
    editor: "e",
    entries: [{ id: "e", seen: 0, question }],
  });
  const before = await held();
  await button(page, /^Add 2 to/).click();
  await page.getByText("1 question was a repeat, and was left out.").waitFor();
  const added = { question: { text: facts[4].question } };
  expect(await held()).toMatchObject({ entries: [...before.entries, added] });
  expect((await lesson()).set).toBe(id);
  await button(page, "Undo").click();
  await page.getByText("2 questions, 2 ticked").waitFor();
  expect(await held()).toEqual(before);
});
