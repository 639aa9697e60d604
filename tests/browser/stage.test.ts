import { expect, test } from "vitest";
import { button, devices, expectAccessible, joinFromPhone, openStage } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { hurry, Server } from "../support/server.ts";

/** Puts a meter between the page and its loudspeaker. */
function listen() {
  const { connect } = AudioNode.prototype;
  let meter = null;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination)
      meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    return connect.call(this, target);
  };
  window.loudness = () => {
    const samples = new Float32Array(32768);
    meter?.getFloatTimeDomainData(samples);
    return meter && samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  };
}

const loudness = (page) => () => page.evaluate(() => window.loudness());

test("the stage plays music until it is muted, and a controller is silent until asked", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ timeLimit: 120 });
  const open = await devices(server);
  const listening = async (...device) => {
    const page = await open(...device);
    await page.addInitScript(listen);
    return page;
  };
  const phone = await joinFromPhone(listening, server, code, "Bo");
  const stage = await openStage(listening, server, code);
  await button(stage, "Sound and language").click();
  await expect.poll(loudness(stage)).toBeGreaterThan(0.03);
  await expectAccessible(stage);
  await stage.getByRole("slider", { name: "Music" }).press("Home");
  await expect.poll(loudness(stage)).toBeLessThan(0.001);
  await stage.getByRole("slider", { name: "Music" }).press("End");
  await expect.poll(loudness(stage)).toBeGreaterThan(0.1);
  await button(stage, "Mute").click();
  await expect.poll(loudness(stage)).toBeLessThan(0.001);
  await stage.reload();
  await button(stage, "Turn on the sound").press("Enter");
  await expect.poll(loudness(stage)).toBeGreaterThan(0.1);
  await stage.close();

  expect(await loudness(phone)()).toBeNull();
  await button(phone, "Sound").click();
  await expect.poll(loudness(phone)).toBe(0);
  await server.post(`/rooms/${code}/start`);
  await expect.poll(loudness(phone), { interval: 20 }).toBeGreaterThan(0.01);
});

test("a first game has an introduction that can be skipped, and gives each hint once", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.beats.introductionMs = 300_000;
  });
  const code = await server.openRoom({ explain: true, pace: "together", timeLimit: 300 });
  const open = await devices(server);
  const phone = await joinFromPhone(open, server, code, "Bo");
  const stage = await openStage(open, server, code);
  await button(stage, "Start").click();
  for (const page of [stage, phone]) {
    await page.getByRole("heading", { name: "Find your crew" }).waitFor();
    await expectAccessible(page);
  }
  await button(stage, "Skip the introduction").click();
  await phone.locator(".question").waitFor();
  const hint = stage.getByText("Each round opens with a question for your crew.");
  await hint.waitFor();
  await expectAccessible(stage);
  await hint.waitFor({ state: "detached" });
  await stage.reload();
  await stage.getByText("Everyone: answer on your device!").waitFor();
  expect(await hint.count()).toBe(0);
  await server.post(`/rooms/${code}/skip`);
  await stage.getByText("The numbered pins show").waitFor();
});

test("with reduced motion the world stands still, and otherwise it moves", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ teamMode: "COOP", boardNumber: 3 });
  const stage = await openStage(await devices(server), server, code, { reducedMotion: "reduce" });
  await stage.goto(`${stage.url()}?quality=best`);
  await stage.locator("canvas[data-triangles]").waitFor();
  await Client.join(server, code, "Bo");
  await stage.getByText("Bo", { exact: true }).waitFor();
  expect(await stage.evaluate(() => document.getAnimations().length)).toBe(0);
  const moves = async () => {
    const before = await stage.screenshot();
    // Standing still means looking the same after time has passed.
    await stage.waitForTimeout(1000);
    return !before.equals(await stage.screenshot());
  };
  await expect.poll(moves).toBe(false);
  await stage.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(moves).toBe(true);
});

test("a stage that was away shows the game as it is now, with nothing left to replay", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "turns", timeLimit: 300 });
  await Client.join(server, code, "Bo");
  const watcher = await Client.stage(server, code);
  const open = await devices(server);
  let line = null;
  let down = false;
  const stage = await openStage(
    async (...device) => {
      const page = await open(...device);
      await page.routeWebSocket(/ws/, (socket) => {
        line = socket;
        down ? socket.close() : socket.connectToServer();
      });
      return page;
    },
    server,
    code,
  );
  await button(stage, "Start").click();
  await stage.getByRole("heading", { name: "Round 1" }).waitFor();
  down = true;
  await line.close();
  await stage.getByText("Reconnecting…").waitFor();
  while (watcher.view.round < 4) await server.post(`/rooms/${code}/skip`);
  await server.post(`/rooms/${code}/pause`);
  down = false;
  await stage.getByRole("heading", { name: `Round ${watcher.view.round}` }).waitFor();
  await stage.getByRole("heading", { name: "Paused" }).waitFor();
  const shown = await stage.locator(".crew [data-figure=points] .count").allTextContents();
  expect(shown.map(Number)).toEqual(watcher.view.crews.map(({ points }) => points));
  expect(await stage.locator(".flight").count()).toBe(0);
});
