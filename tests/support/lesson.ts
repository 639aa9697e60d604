// What must work in every browser. A window has `goto`, `run` and, for an element that
// an XPath names, `click`, `type` and `upload`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classroomHost } from "./browser.ts";
import { Client } from "./client.ts";
import { pdfFile, pdfPage } from "./documents.ts";
import { withBreaks } from "./islander.ts";
import { step } from "./player.ts";
import { keyOf, Server, scratch } from "./server.ts";

const eventually = (look) => expect.poll(look, { interval: 500, timeout: 120_000 });
const button = (text) => `//button[not(@disabled)][contains(., "${text}")]`;
const ofClass = (name) => `//*[contains(concat(" ", @class, " "), " ${name} ")]`;

/** Runs in the page. */
function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => {
    // That one only says that a change of size waits for the next frame.
    if (!message.startsWith("ResizeObserver loop")) window.faults.push(message);
  });
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => window.faults.push(blockedURI));
}

/** Each action is tried until the page is ready for it. */
function patiently(window) {
  const attempt = (act) => eventually(() => act().then(() => true)).toBe(true);
  const text = (path) =>
    window.run((at) => document.evaluate(`string(${at})`, document).stringValue, path);
  return {
    ...window,
    text,
    goto: async (url) => {
      // WebKit may report a page as loaded while the last one is still there.
      await window.run(() => Object.assign(globalThis, { isLeft: true }).isLeft);
      await window.goto(url);
      const isNew = () => !globalThis.isLeft && document.readyState === "complete";
      await eventually(() => window.run(isNew)).toBe(true);
      await window.run(noteFaults);
    },
    click: (path) => attempt(() => window.click(path)),
    /** A game's screen may move under a click, so this goes on until the server has heard one. */
    clickUntil(paths, isHeard) {
      const heardOrClick = async () => {
        if (await isHeard()) return true;
        for (const path of await paths()) await window.click(path);
        return false;
      };
      return eventually(heardOrClick).toBe(true);
    },
    type: (path, typed) => attempt(() => window.type(path, typed)),
    upload: (file) => attempt(() => window.upload("//input[@type='file']", file)),
    shows: (words, path = "//body") => eventually(() => text(path)).toMatch(words),
    expectNoFaults: async () => expect(await window.run(() => globalThis.faults)).toEqual([]),
  };
}

/** A server on which nothing runs out of time, however slow the browser is. */
async function unhurriedServer() {
  const server = await Server.start((tuning) => {
    withBreaks(300)(tuning);
    tuning.together.pollMs = 300_000;
  });
  const file = join(server.folder, "share/quizisles/content/duel.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"seconds": 60', '"seconds": 300'));
  await server.kill();
  await server.launch();
  return server;
}

function scoreInDuel(page) {
  const spells = { Fire: "Fireball", Frost: "Frost bolt", Arcane: "Arcane bolt" };
  const corner = "//button[contains(@aria-label, 'row 4, column 1')]";
  const cast = async () => {
    const [kind] = (await page.text(`${corner}/@aria-label`)).split(",");
    return [button(spells[kind]), corner];
  };
  return page.clickUntil(
    cast,
    async () => (await page.text(`${ofClass("duel-score own")}//b`)) > 0,
  );
}

async function pupilPlays(open) {
  const server = await unhurriedServer();
  const code = await server.openRoom({ pace: "together", timeLimit: 300 });
  // A crewmate who does nothing keeps each vote open.
  const mate = await Client.join(server, code, "Cy");
  await Client.join(server, code, "Di");
  const skipUntil = async (isThere) => {
    await mate.ping();
    while (!isThere(mate.view)) {
      // Only what waits for pupils is skipped. A skip of anything else could land on what follows.
      const { sprint, poll, isle } = mate.view;
      await (sprint || poll || isle ? step(server, code, mate, false) : mate.ping());
    }
  };
  const page = patiently(await open(server));
  await page.goto(`http://${classroomHost}:${server.port}/join/${code}`);
  await page.type("//form//input[not(@type='radio')]", "Zoë");
  await page.click(button("Join the game"));
  await page.shows("You are in!");
  const zoe = async () => (await server.get(`/rooms/${code}/console`)).pupils[2];
  expect(await zoe()).toMatchObject({ name: "Zoë", crew: mate.view.me.crew });

  await server.post(`/rooms/${code}/start`);
  await page.shows("What is", ofClass("question"));
  const key = keyOf(await page.text(ofClass("question")));
  await page.clickUntil(
    () => [button(key)],
    async () => (await zoe()).answers.answered > 0,
  );
  expect((await zoe()).answers).toMatchObject({ answered: 1, right: 1 });

  const ours = ({ crew }) => crew === mate.view.me.crew;
  await skipUntil(({ poll }) => poll?.offers.find(ours)?.routes.length > 1);
  const [route, stance] = ["route", "stance"].map((name) => `${ofClass(name)}[self::button]`);
  await page.clickUntil(
    async () => [(await page.text(`boolean(${stance})`)) === "true" ? stance : route],
    async () => (await page.text("//main")).includes("Vote saved. 1 of 2"),
  );

  await server.order(code, { type: "call-break", isle: "duel" });
  await skipUntil(({ isle }) => isle);
  await skipUntil(({ isle }) => isle.step === "playing");
  await scoreInDuel(page);
  await page.expectNoFaults();
}

async function stageDraws(open) {
  const server = await unhurriedServer();
  const code = await server.openRoom({ pace: "together", timeLimit: 300 });
  const pupil = await Client.join(server, code, "Cy");
  const page = patiently(await open(server));
  await page.goto(server.link);
  await page.goto(`http://localhost:${server.port}/stage/${code}`);
  await page.shows("Cy");
  await eventually(async () => Number(await page.text("//canvas/@data-triangles"))).toBeGreaterThan(
    1000,
  );
  await server.post(`/rooms/${code}/start`);
  await page.shows("Round 1");
  await pupil.until((view) => view.sprint);
  while (pupil.view.round < 2) await step(server, code, pupil, false);
  await page.shows(/Round [2-9]/);
  await server.post(`/rooms/${code}/end`);
  await page.shows(/./, ofClass("podium"));
  await page.expectNoFaults();
}

async function teacherImports(open) {
  const server = await Server.start();
  await server.post("/ai/endpoint", { url: server.origin, model: "never-asked" });
  const folder = scratch();
  const saved = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const page = patiently(await open(server, "dashboard"));
  await page.goto(server.link);
  await page.goto(new URL("/teacher/library/import", server.link).href);
  await page.upload(saved("Rivers.txt", "Où coule la Seine ?\nA. Rome\nB. Paris\nANSWER: B\n"));
  await page.click(button("to the library"));
  await page.shows("All changes are saved");
  expect((await server.get("/sets/1")).set.entries).toMatchObject([
    { question: { text: "Où coule la Seine ?", correct: ["Paris"] } },
  ]);
  await page.expectNoFaults();

  const sentence = "A tadpole lives in a pond, and slowly becomes a frog.";
  await page.goto(new URL("/teacher/lesson/questions/write", server.link).href);
  await page.click("//summary[contains(., 'Write from my own material')]");
  await page.upload(saved("notes.pdf", pdfFile([pdfPage([sentence])])));
  await page.shows(sentence, "//textarea");
  await page.expectNoFaults();
}

/** `open` takes the server, and "dashboard" where that is the page, and returns a window. */
export function testLesson(open) {
  test("a pupil joins, answers, votes and plays a mini-game", () => pupilPlays(open));
  test("the stage draws a game", () => stageDraws(open));
  test("a teacher imports questions and reads a PDF", () => teacherImports(open));
}
