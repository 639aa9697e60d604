import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { hum, oneOfEach } from "../support/kinds.ts";
import { step } from "../support/player.ts";
import { onWindows, Server } from "../support/server.ts";

const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());
const mediaIn = ({ label, pictures, listen }) => [
  ...[label.picture.id, ...pictures.choicePictures].map((id) => `/pictures/${id}`),
  `/sounds/${listen.sound}`,
];

test("every kind is marked as a game would mark it", async () => {
  const server = await Server.start();
  const made = await oneOfEach(server);
  const mark = (question, given) => server.post("/mark", { question, ...given });
  const verdicts = (question, ...answers) =>
    Promise.all(answers.map(async (typed) => (await mark(question, { typed })).verdict));

  const inAFile = { kind: "expression", text: "Simplify", correct: ["3(x+1)"] };
  expect(await verdicts(inAFile, "3x+3", "3x+1")).toEqual(["right", "wrong"]);
  expect(await verdicts({ ...inAFile, form: "factored" }, "3x+3", "(1+x)*3")).toEqual([
    "wrong",
    "right",
  ]);
  await expect(verdicts({ ...inAFile, form: "tidy" }, "x")).rejects.toThrow(/400 .*"expanded"/);
  expect(await mark(made.expression, { typed: "3(x" })).toMatchObject({
    verdict: "retry",
    hint: "A bracket is not closed.",
  });
  const speed = { kind: "number", text: "How fast?", correct: [5], unit: "m/s" };
  expect(await verdicts(speed, "5 m/s", "5", "5 km", "fast")).toEqual([
    "right",
    "right",
    "wrong",
    "retry",
  ]);
  expect(await verdicts(made.listen, "Rhythm", "rythm")).toEqual(["right", "wrong"]);
  expect(await mark(made.match, { picked: [0, 1, 2] })).toEqual({
    verdict: "wrong",
    parts: [true, true, false],
  });
  await expect(verdicts(made.order, "egg")).rejects.toThrow(/400 .*"picked"/);
});

test("a game's report and CSV show which part went wrong, and no word is sent before its key", async () => {
  const server = await Server.start();
  const { match, listen } = await oneOfEach(server);
  await server.post("/config/confirm-questions", { questions: [match, listen] });
  await server.post("/config/set-config", { pace: "led", numberOfPlayers: 2 });
  const { code } = await server.post("/rooms");
  const [pupil, stage] = [await Client.join(server, code, "Bo"), await Client.stage(server, code)];
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.quiz);
  const picked = ["bird", "fish", "reptile"].map((name) =>
    pupil.view.quiz.questions[0].choices.indexOf(name),
  );
  await pupil.move({ ...pupil.answerMove(), picked });
  while (!pupil.view.quiz?.questions[0].sound) await step(server, code, pupil);
  await pupil.move(pupil.answerMove(false));
  await server.post(`/rooms/${code}/next`);
  await stage.until((view) => view.quiz.questions[0].sound && view.quiz.step === "counted");
  expect(JSON.stringify([pupil.messages, stage.messages])).not.toContain("rhythm");

  const { questions } = await server.get(`/rooms/${code}/report`);
  expect(questions[0].parts.map(({ first }) => first.right)).toEqual([1, 1, 0]);
  expect(await (await server.request("GET", `/rooms/${code}/answers.csv`)).text()).toContain(
    '"owl → bird | cod → fish | emu → reptile ✗","owl → bird | cod → fish | emu → bird"',
  );
});

test("a sound is served to anyone, whole or in the parts that Safari asks for", async () => {
  const server = await Server.start();
  const { id } = await server.post("/sounds", Buffer.concat([hum(), Buffer.from("rhythm")]));
  const get = (Range) => fetch(`${server.origin}/sounds/${id}`, { headers: Range && { Range } });
  const whole = await bytesOf(await get());
  expect(whole.length).toBe(hum().length);
  for (const [range, from, to] of [
    ["0-1", 0, 1],
    ["100-", 100],
    ["-10", whole.length - 10],
    ["5-999999", 5],
  ]) {
    const part = await get(`bytes=${range}`);
    const last = to ?? whole.length - 1;
    expect([
      part.status,
      part.headers.get("content-type"),
      part.headers.get("content-range"),
    ]).toEqual([206, "audio/wav", `bytes ${from}-${last}/${whole.length}`]);
    expect(await bytesOf(part)).toEqual(whole.subarray(from, last + 1));
  }
  expect((await get("bytes=999999-")).status).toBe(416);
  expect((await fetch(`${server.origin}/pictures/${id}`)).status).toBe(404);
  await expect(server.post("/sounds", hum(16))).rejects.toThrow(/413 .*15 seconds/);
  await expect(server.post("/sounds", Buffer.from("<svg/>"))).rejects.toThrow(/400 .*WAV/);
});

// Wine has no voices.
test.skipIf(onWindows)("the server speaks a word, or a whole spelling list", async () => {
  const server = await Server.start();
  expect((await server.get("/voices")).languages).toEqual(
    expect.arrayContaining(["en-GB", "fr-FR"]),
  );
  const sizeOf = async (id) => (await bytesOf(await fetch(`${server.origin}/sounds/${id}`))).length;
  const say = async (text, language) =>
    (await server.post("/sounds/spoken", { text, language })).id;
  expect(await say("chat", "fr")).not.toBe(await say("chat", "en"));
  for (const [text, language] of [
    ["مدرسة", "ar"],
    ["niño", "es-MX"],
    ["--version", "en"],
  ]) {
    expect(await sizeOf(await say(text, language))).toBeGreaterThan(10_000);
  }
  await expect(say("...", "en")).rejects.toThrow(/could not say/);
  await expect(say("a".repeat(201), "en")).rejects.toThrow(/400 .*200 characters/);

  const list = { language: "en-GB", text: "Spell it" };
  const words = ["their", " ", "their: The dog is in their garden"];
  const questions = await server.post("/questions/spelling", { ...list, words });
  expect(questions).toMatchObject(
    Array(2).fill({ kind: "listen", text: "Spell it", correct: ["their"] }),
  );
  expect(await sizeOf(questions[1].sound)).toBeGreaterThan(3 * (await sizeOf(questions[0].sound)));
  expect(await server.post("/questions/faults", questions)).toEqual([]);
  await expect(
    server.post("/questions/spelling", { ...list, words: Array(101).fill("a") }),
  ).rejects.toThrow(/413 .*100 words/);
});

test("with no voice for a language, the teacher is told to record the word", async () => {
  const server = await Server.start();
  await expect(server.post("/sounds/spoken", { text: "word", language: "qaa" })).rejects.toThrow(
    /404 .*Record/,
  );
});

test("sounds and choices' pictures live as long as a set or a game has them", async () => {
  const server = await Server.start();
  const made = await oneOfEach(server);
  const unused = `/sounds/${(await server.post("/sounds", hum(1))).id}`;
  const statuses = (paths) =>
    Promise.all(paths.map(async (path) => (await fetch(server.origin + path)).status));
  const add = (question) => server.post("/sets", { title: "One", questions: [question] });
  const sets = await Promise.all([made.label, made.pictures, made.listen].map(add));

  await server.kill();
  {
    using database = new DatabaseSync(join(server.data, "quizisles.db"));
    database.exec("UPDATE illustrations SET added_at = 0");
  }
  await server.launch();
  expect(await statuses([...mediaIn(made), unused])).toEqual([200, 200, 200, 200, 404]);

  await server.post("/config/confirm-questions", { questions: [made.listen] });
  await server.post("/rooms");
  await server.post("/config/choose-set", { id: "maths" });
  await oneOfEach(server);
  for (const { id } of sets) {
    await server.call("DELETE", `/sets/${id}`);
    await server.call("DELETE", `/deleted-sets/${id}`);
  }
  expect(await statuses(mediaIn(made))).toEqual([404, 404, 404, 200]);
});

test("a set takes its sounds and pictures to another server, and an export lists what it loses", async () => {
  const [server, other] = [await Server.start(), await Server.start()];
  const questions = Object.values(await oneOfEach(server));
  const { id } = await server.post("/sets", { title: "Kinds", questions });
  for (const format of ["json", "xml"]) {
    const file = await bytesOf(await server.request("GET", `/sets/${id}/export/${format}`));
    const read = await other.post("/import", file);
    const [, , label, listen, , , pictures] = read.questions;
    expect([read.skipped, read.changed, listen]).toEqual([[], [], questions[3]]);
    for (const path of mediaIn({ label, listen, pictures })) {
      expect((await fetch(other.origin + path)).status).toBe(200);
    }
  }
  const { skipped } = await server.get(`/sets/${id}/export/gift/losses`);
  expect(skipped.map(({ where, why }) => `${where}: ${why}`)).toEqual([
    'question 3 ("Name the parts"): this format cannot hold a picture to label',
    'question 4 ("Type what you hear"): this format cannot hold a sound',
  ]);
  const stranger = await server.addTeacher("Ms Lee");
  await expect(stranger.get(`/sets/${id}/export/gift/losses`)).rejects.toThrow(/404/);

  const [order] = (await server.get(`/sets/${id}/worksheet`)).questions;
  expect(order.choices).not.toEqual(order.correct);
});
