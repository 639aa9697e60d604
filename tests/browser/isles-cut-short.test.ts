import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { coursesOf } from "../../web/src/isles/trials/calls.ts";
import { readAtlas, shippedRun } from "../support/atlas.ts";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
  walkToTheChallenge,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { Islander, reachBreak, withBreaks } from "../support/islander.ts";
import { Server } from "../support/server.ts";
import { poorWiFi } from "../support/wifi.ts";

const heading = (page, name) => page.getByRole("heading", { name });
const small = { viewport: { width: 480, height: 400 } };

function flat(open) {
  return async (...given) => {
    const page = await open(...given);
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
      };
    });
    return page;
  };
}

/** A bare socket in the phone's own seat gets the answers right for it. */
async function inBreak(server, open, isle) {
  const code = await server.openRoom({ pace: "together" });
  let token = "";
  const listening = async (screen) => {
    const page = await open(screen);
    page.once("websocket", (socket) =>
      socket.once("framesent", ({ payload }) => ({ token } = JSON.parse(payload))),
    );
    return page;
  };
  const page = await joinFromPhone(listening, server, code, "Bo");
  const pupil = await Client.connect(server, code, "pupil", token);
  await reachBreak(server, code, pupil, isle);
  await server.post(`/rooms/${code}/skip`);
  return { code, page, pupil };
}

test("Skip in Rising Tide scores the town as it stands", async () => {
  const server = await Server.start(withBreaks());
  const { code, page } = await inBreak(server, flat(await devices(server)), "flood");
  const { x, y, width, height } = await page.locator(".flood-flat").boundingBox();
  await page.mouse.move(x + 5, y + height * 0.6);
  await page.mouse.down();
  await page.mouse.move(x + width - 5, y + height * 0.6, { steps: 10 });
  await page.mouse.up();
  await server.post(`/rooms/${code}/skip`);
  await heading(page, "The break is over").waitFor();
  expect(await page.locator("main").textContent()).toMatch(/Your result: \d+.*Your town’s future/);
});

test("a race shows the best time that the server has, after a reload too", async () => {
  const server = await Server.start(withBreaks());
  const { code, page, pupil } = await inBreak(server, await devices(server), "trials");
  const address = page.url();
  await page.goto("about:blank");
  const bo = await Islander.inBreak(server, code, pupil);
  let best = Number.NaN;
  for (const run of coursesOf(readAtlas()).map(({ id }) => shippedRun(id))) {
    if (!(await bo.run({ type: "hand-in-run", run })).refusal) best = run.ms;
  }
  await page.goto(address);
  const shown = await page.locator(".trials-standing .good").textContent();
  expect(shown).toContain(`${Math.floor(best / 1000)}.`);
});

test("a free duel with a bot pauses, and outlives a drop at its end and a restart", async () => {
  const server = await Server.start();
  const file = join(server.folder, "share/quizisles/content/duel.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"seconds": 60', '"seconds": 8'));
  await server.kill();
  await server.launch();
  const { link } = await server.post("/harbours/guests", { open: ["duel"] });
  const wifi = await poorWiFi(server);
  const page = await flat(await devices(wifi))("laptop", small);
  const ticks = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const { duel } = JSON.parse(payload);
      if (duel) ticks.push(duel.tick);
    }),
  );
  await page.goto(`http://${classroomHost}:${wifi.port}${new URL(link).pathname}`);
  for (const name of [/Spell Duel/, "Start", "Duel!"]) await button(page, name).click();
  await page.locator(".duel-spells").waitFor();
  await button(page, "Menu").click();
  await heading(page, "Paused").waitFor();
  await expect.poll(() => ticks.filter((tick) => tick === ticks.at(-1)).length).toBeGreaterThan(3);
  await button(page, "Play on").click();
  await expect.poll(() => ticks.at(-1)).toBeGreaterThan(60);

  wifi.stall(true);
  await page.locator(".isle-offline p").waitFor();
  wifi.stall(false);
  await heading(page, "Good duel!").waitFor();

  await button(page, "Again!").click();
  await page.locator(".duel-spells").waitFor();
  await server.kill();
  await server.launch();
  await heading(page, "The duel was cut off").waitFor();
  await expectAccessible(page);
  await button(page, "Again!").click();
  await page.locator(".duel-spells").waitFor();
}, 150_000);

test("a time that classmates overtake while it is being signed is not called a record", async () => {
  const server = await Server.start();
  const { link } = await server.post("/harbours/guests", { open: ["trials"] });
  const page = await (await devices(server))("laptop", small);
  await page.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
  for (const name of [/Trial Islands/, "Start"]) await button(page, name).click();
  await walkToTheChallenge(page);
  await page.keyboard.press("e");
  await page.getByText("Run through the gate").waitFor();
  const clock = page.locator(".trials-clock");
  await page.keyboard.down("ArrowUp");
  await expect.poll(() => clock.textContent(), { interval: 20 }).not.toBe("0:00.00");
  // A rest on the way makes it slower than the classmates' run.
  await page.keyboard.up("ArrowUp");
  await expect.poll(() => clock.textContent()).toMatch(/0:0[2-9]/);
  await page.keyboard.down("ArrowUp");
  await button(page, "Enter record").waitFor();
  await page.keyboard.up("ArrowUp");
  await page.keyboard.press("e");
  await heading(page, "Your initials").waitFor();
  for (const initials of ["BOB", "CYD", "DIA"]) {
    const classmate = await Islander.inHarbour(server, link);
    await classmate.run({ type: "hand-in-run", run: shippedRun("dash"), initials });
  }
  await page.keyboard.press("Enter");
  await page.getByText("Faster times reached the board first.").waitFor();
}, 150_000);

test("the settings and the console name the breaks that there is no time for", async () => {
  const server = await Server.start((tuning) => {
    tuning.defaults.explain = false;
  });
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  const code = await server.openRoom({ minutes: 4, breaks: ["duel", "flood", "trials"] });
  await page.goto(`http://localhost:${server.port}/teacher/lesson/settings`);
  const warning = page.getByText(/This game is too short for .*Trial Islands/);
  await warning.waitFor();
  await expectAccessible(page);
  await page.getByText("More options").click();
  await page.getByLabel("Length of the game").selectOption("10");
  await warning.waitFor({ state: "detached" });

  await Client.join(server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  await page.goto(`http://localhost:${server.port}/teacher/rooms/${code}`);
  await page.getByText(/There is not enough time left for .*Trial Islands/).waitFor();
  await server.post(`/rooms/${code}/delay-bell`);
  await page.getByText("Still to come: Spell Duel, Rising Tide, and Trial Islands.").waitFor();
});
