import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { facts, install, scriptedModel, standInHub } from "../support/ai.ts";
import { program, scratch } from "../support/server.ts";

/** Runs the program in a folder that is also its data and models folder. */
function inFolder(env = {}) {
  const folder = scratch();
  const run = (line, ...more) =>
    new Promise((done) => {
      const given = [...line.split(" "), ...more, "--data", folder, "--models", folder];
      execFile(program, given, { env, cwd: folder }, (error, out, log) =>
        done({ status: error?.code ?? 0, out, log }),
      );
    });
  const json = async (line, ...more) => JSON.parse((await run(line, ...more, "--json")).out);
  const write = (name, content) => writeFileSync(join(folder, name), content);
  const script = async (steps) => {
    const endpoint = await scriptedModel(steps);
    write("ai.json", JSON.stringify({ chosen: [], endpoint }));
    return endpoint;
  };
  return { folder, run, json, write, script };
}

test("verify keeps the order, and disputes wrong keys and wrong sums", async () => {
  const { json, write, script } = inFolder();
  await script([]);
  const lettered = (question, choiceA, choiceB, answer) => ({ question, choiceA, choiceB, answer });
  const set = [
    lettered(facts[1].question, "Liver", "Heart", "A"),
    lettered(facts[2].question, "Steam", "Ice", "B"),
    lettered("What is 7 × 8?", "54", "56", "A"),
  ];
  write("set.json", JSON.stringify(set));
  expect(await json("verify set.json")).toMatchObject({
    model: "scripted",
    questions: [
      { text: facts[1].question, doubts: ["wrong-key"], suggested: ["Heart"] },
      { choices: ["Steam", "Ice"], correct: ["Ice"], doubts: [] },
      { doubts: ["wrong-key"], suggested: ["56"] },
    ],
  });
});

test("generate reads material however it was saved, and finds the quote in it", async () => {
  const { run, json, write, script } = inFolder();
  const quote = "The heart’s job is to pump blood, even in a café.";
  const material = `We read about the human body in class this week and learnt a lot.\r\n${quote}\r\n`;
  await script([{ ...facts[1], quote: "the heart's job is to pump blood" }]);
  const line = "generate --subject Biology --age 10 --count 1 --from notes.txt";
  for (const bytes of [
    material,
    `\ufeff${material}`,
    Buffer.from(`\ufeff${material}`, "utf16le"),
    Buffer.from(material.replace("’", "\x92"), "latin1"),
  ]) {
    write("notes.txt", bytes);
    expect((await json(line)).questions).toMatchObject([{ quote, doubts: [] }]);
  }
  write("notes.txt", "%PDF-1.7");
  expect(await run(line)).toMatchObject({
    status: 1,
    log: expect.stringMatching(/^That is not plain text.*\n$/),
  });
});

test("generate that fails part way prints what it wrote, and exits with the cause", async () => {
  const { run, script } = inFolder();
  await script([facts[0], "crash"]);
  const { status, out, log } = await run("generate --subject Science --age 10 --count 2 --json");
  expect([status, JSON.parse(out).questions.length]).toEqual([1, 1]);
  expect(log).toMatch(/^writing: 1 of 2, about \d+ s left\nThe server at .* failed/m);
});

test("recognize and paint take a model by path or by name", async () => {
  const { folder, run, json } = inFolder({ VISUAL_CPP: "1" });
  const photo = resolve("tests/models/photos/6.webp");
  const { items } = await json("recognize --model", resolve("tests/models/yolo/model.onnx"), photo);
  expect(items[0]).toMatchObject({ label: "apple", score: expect.closeTo(0.66, 1) });
  expect((await run("recognize --model nothing", photo)).log).toMatch(/^There is no model.*\n$/);

  install(folder, "painter", "ddim");
  await run("paint --subject Art --age 7 --for quiz --out calm.png --model painter");
  expect(readFileSync(join(folder, "calm.png")).readUInt32BE(16)).toBe(640);
});

test("models are listed, pulled with their licence first, and removed", async () => {
  const hub = await standInHub();
  const { run, json } = inFolder(hub.env);
  const state = async () => (await json("models list")).models[0].state;
  expect(await state()).toBe("absent");
  expect((await run("models pull granite-3.3-2b")).log).toMatch(/^Granite.*1545 MB, under Apache/);
  expect(await state()).toBe("installed");
  expect((await run("models pull detr-resnet-50")).log).toContain("HTTP status 403");
  expect((await run("models pull nothing")).log).toContain("They are: granite-3.3-2b");
  await run("models remove granite-3.3-2b");
  expect(await state()).toBe("absent");
});
