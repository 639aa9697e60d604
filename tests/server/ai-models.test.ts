import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { totalmem } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  descendants,
  install,
  jobWhen,
  processes,
  runJob,
  standInHub,
  writing,
} from "../support/ai.ts";
import { Client } from "../support/client.ts";
import { hurry, onWindows, Server } from "../support/server.ts";

const granite = "granite-3.3-2b";
const pull = { type: "pull-model", name: granite };
const weights = readFileSync("tests/models/babbler.gguf");
const painting = "/ai/generate-background-image?subject=Maths&ageGroup=9";

async function withHub() {
  const hub = await standInHub();
  const server = await Server.start(hurry, { env: hub.env });
  const model = async (name = granite) =>
    (await server.get("/ai/models")).models.find((each) => each.name === name);
  return { hub, server, model, file: join(server.models, granite, "granite-Q4_K_M.gguf") };
}

function upload(server, route, bytes) {
  const form = new FormData();
  form.append("file", new Blob([bytes]), "photo.jpg");
  return server.post(route, form);
}

// Objects and backgrounds are all that needs it.
process.env.VISUAL_CPP = "1";

test.runIf(onWindows)("with no Visual C++ runtime, the models and a job say so", async () => {
  const server = await Server.start(undefined, { env: { VISUAL_CPP: "" } });
  expect((await server.get("/ai/models")).missing).toContain("visual-cpp");
  await expect(server.get(painting)).rejects.toThrow("vc_redist.x64.exe");
  expect((await (await Server.start()).get("/ai/models")).missing).not.toContain("visual-cpp");
});

test("without a model each job names the download, whose size and licence are listed", async () => {
  const { server, model } = await withHub();
  expect(await runJob(server, writing(1))).toMatchObject({
    cause: "no-model",
    message: expect.stringContaining("quizisles models pull granite-3.3"),
  });
  await expect(server.get(painting)).rejects.toThrow("409 LCM DreamShaper v7 is not downloaded");
  expect(await model("yolo11n")).toMatchObject({
    state: "absent",
    bytes: 10930182,
    origin: { licence: "AGPL-3.0", warning: expect.stringContaining("AGPL") },
  });
});

test("a download that is cut or cancelled is not used, and goes on from where it was", async () => {
  const { hub, server, model, file } = await withHub();
  hub.fault = "cut";
  expect((await runJob(server, pull)).message).toMatch(/download stopped.*go on from where/);
  expect((await model()).state).toBe("partial");
  expect((await runJob(server, writing(1))).message).toMatch(/only partly downloaded\. Resume/);
  hub.fault = "stalled";
  const job = await server.post("/ai/jobs", pull);
  await jobWhen(server, job, ({ headway }) => headway?.done > 0.6 * headway?.total);
  await server.post(`/ai/jobs/${job.id}/cancel`);
  hub.fault = undefined;
  expect((await runJob(server, pull)).state).toBe("done");
  expect(hub.ranges.slice(0, 2)).toEqual([0, weights.length / 2]);
  expect(hub.ranges[2]).toBeGreaterThan(weights.length / 2);
  expect(readFileSync(file).equals(weights)).toBe(true);
  expect(await model()).toMatchObject({ state: "installed", inUse: true });
});

test("a file with the wrong checksum is thrown away, and a hub may ignore the range", async () => {
  const { hub, server, model, file } = await withHub();
  hub.fault = "altered";
  expect((await runJob(server, pull)).message).toContain("arrived damaged");
  expect((await model()).state).toBe("partial");
  for (hub.fault of ["cut", "whole"]) await runJob(server, pull);
  expect(readFileSync(file).equals(weights)).toBe(true);
});

test("a model that is damaged later is named, and so is one too large for the memory", async () => {
  const { server, file } = await withHub();
  await runJob(server, pull);
  writeFileSync(file, Buffer.from(weights).fill(7, 50_000, 50_001));
  expect((await runJob(server, writing(1))).message).toMatch(/gguf is missing, damaged.*again/);
  truncateSync(file, totalmem());
  expect((await runJob(server, writing(1))).message).toMatch(/GB of memory.*smaller model/);
  await expect(server.call("DELETE", "/ai/models/%2e%2e")).rejects.toThrow("404");
  await server.call("DELETE", `/ai/models/${granite}`);
  expect(existsSync(file)).toBe(false);
});

test.skipIf(onWindows)("half-copied models from a USB stick are named", async () => {
  const server = await Server.start();
  truncateSync(install(server.models, "babbler.gguf"), 60_000);
  truncateSync(join(install(server.models, "painter"), "unet/model.onnx"), 60_000);
  expect((await runJob(server, writing(1))).message).toContain("babbler.gguf is missing, damaged");
  await expect(server.get(painting)).rejects.toThrow("unet/model.onnx is missing, damaged");
});

test.skipIf(onWindows)(
  "the real Ollama writes to the schema, stays loaded, and dies with the server",
  async () => {
    const server = await Server.start();
    install(server.models, "babbler.gguf");
    const job = await runJob(server, writing(2, { item: "leaf" }));
    expect(job).toMatchObject({ state: "done", model: "babbler.gguf" });
    for (const { choices, correct } of job.questions) {
      expect([new Set(choices).size, choices.includes(correct[0])]).toEqual([4, true]);
    }
    const started = descendants(server.process.pid);
    expect(started.filter(({ command }) => /ollama (serve$|runner)/.test(command))).toHaveLength(2);
    expect(started.every(({ nice }) => nice === 19)).toBe(true);
    const log = readFileSync(join(server.data, "ollama/log.txt"), "utf8");
    expect(log).toMatch(/OLLAMA_NO_CLOUD:true/);
    expect(log).toMatch(/Listening on 127\.0\.0\.1:/);

    // The tiny model likes every letter as well as the next, so its odds settle nothing.
    const checked = await runJob(server, { type: "check-questions", questions: job.questions });
    for (const { doubts } of checked.questions) expect(doubts.join()).toMatch(/wrong-key|unsure/);
    expect(descendants(server.process.pid)).toEqual(started);

    await server.kill("SIGKILL");
    const alive = () => processes().filter(({ id }) => started.some((each) => each.id === id));
    await expect.poll(alive).toEqual([]);
  },
);

test("recognize uses the model that the teacher chose, and refuses what is no picture", async () => {
  const server = await Server.start();
  for (const name of ["detr", "yolo"]) install(server.models, name);
  const photo = readFileSync("tests/models/photos/6.jpg");
  for (const model of ["detr", "yolo"]) {
    await server.post(`/ai/models/${model}/use`);
    const found = await upload(server, "/ai/recognize", photo);
    expect([found.model, found.items[0].label]).toEqual([model, "apple"]);
  }
  await expect(upload(server, "/ai/recognize", "%PDF")).rejects.toThrow(
    "400 That file is not a PNG",
  );
  const cut = photo.subarray(0, photo.length - 30);
  await expect(upload(server, "/ai/recognize", cut)).rejects.toThrow("400 That picture is damaged");
});

test("a painting reaches only rooms opened after it is confirmed, and only their stage", async () => {
  const { server } = await withHub();
  await runJob(server, { type: "pull-model", name: "lcm-dreamshaper-v7" });
  expect(existsSync(join(server.models, "lcm-dreamshaper-v7/unet/weights.bin"))).toBe(false);
  const png = Buffer.from(await (await server.request("GET", painting)).arrayBuffer());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 768]);
  expect((await server.get("/ai/jobs")).jobs[1].message).toContain("no safety checker");

  const backgroundsOf = async (code) =>
    (await Client.stage(server, code)).messages[0].stage.backgrounds;
  const before = await server.openRoom();
  await upload(server, "/config/confirm-background", png);
  const after = await server.openRoom();
  expect(await server.call("DELETE", "/config/background")).toEqual({});
  expect(await backgroundsOf(before)).toEqual({});
  const { code: again } = await server.post(`/rooms/${after}/again`);
  await server.call("DELETE", `/rooms/${after}`);
  const { board } = await backgroundsOf(again);
  expect(Buffer.from(await (await fetch(server.origin + board)).arrayBuffer())).toEqual(png);
  expect((await fetch(server.origin + board.replace(/key=./, "key="))).status).toBe(404);

  await server.call("DELETE", `/rooms/${again}`);
  expect(readFileSync(join(server.data, "quizisles.db")).includes(png.subarray(99, 199))).toBe(
    false,
  );
});
