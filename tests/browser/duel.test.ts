import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
import { reachBreak, withBreaks } from "../support/islander.ts";
import { Server } from "../support/server.ts";
import { emulateXr, point, press } from "../support/xr.ts";

const spells = { Fire: "Fireball", Frost: "Frost bolt", Arcane: "Arcane bolt" };
const corner = (page) => page.getByRole("button", { name: "row 4, column 1" });
const cornerKind = async (page) => (await corner(page).getAttribute("aria-label")).split(",")[0];
const pointsOf = async (page) => Number(await page.locator(".duel-score.own b").textContent());

/** Casts at the bottom left cube until it has scored. */
async function score(page, castAt) {
  await page.locator(".duel-countdown").waitFor({ state: "detached" });
  const before = await pointsOf(page);
  const scoredOrCast = async () => {
    if ((await pointsOf(page)) > before) return true;
    await castAt(await cornerKind(page));
    return false;
  };
  await expect.poll(scoredOrCast, { interval: 1000, timeout: 25_000 }).toBe(true);
}

function withoutWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
}

/** Runs in the page. */
function plugInGamepad() {
  window.pad = { connected: true, axes: [0, 0, 0, 0], buttons: [] };
  navigator.getGamepads = () => [window.pad];
}

/** A pad has no events, so each change lasts until the page has read it. */
async function pressPad(page, place) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      ([at, value]) =>
        new Promise((read) => {
          window.pad.buttons[at] = {
            get pressed() {
              read();
              return value;
            },
          };
        }),
      [place, pressed],
    );
  }
}

test("a break is a duel by touch, keys and gamepad, and its reward is paid on the board", async () => {
  const server = await Server.start(withBreaks());
  const code = await server.openRoom({ pace: "together" });
  const open = await devices(server);
  const fetched = [];
  const flatPhone = async () => {
    const page = await open("phone");
    await withoutWebGl(page);
    await page.addInitScript(plugInGamepad);
    page.on("request", (request) => fetched.push(request.url()));
    return page;
  };
  const phone = await joinFromPhone(flatPhone, server, code, "Bo");
  const flatStage = async (...given) => {
    const page = await open(...given);
    await withoutWebGl(page);
    return page;
  };
  const stage = await openStage(flatStage, server, code);
  expect(fetched.filter((url) => url.includes(".wasm"))).toEqual([]);
  const other = await Client.join(server, code, "Cy");
  await reachBreak(server, code, other, "duel");

  await button(phone, /Frost mage/).click();
  await stage.getByRole("heading", { name: "Spell Duel" }).waitFor();
  await phone.getByText("Parts loaded").waitFor({ state: "detached" });
  for (const page of [phone, stage]) await expectAccessible(page);
  await server.post(`/rooms/${code}/skip`);
  await corner(phone).waitFor();
  await expectAccessible(phone);
  await score(phone, async (kind) => {
    await button(phone, spells[kind]).tap();
    await corner(phone).tap();
  });
  await phone.reload();
  await corner(phone).waitFor();
  await score(phone, async (kind) => {
    const digit = `${Object.keys(spells).indexOf(kind) + 1}`;
    for (const key of [digit, "ArrowLeft", "ArrowDown", "Space"]) await phone.keyboard.press(key);
  });
  await score(phone, async (kind) => {
    const isPicked = async () =>
      (await button(phone, spells[kind]).getAttribute("aria-pressed")) === "true";
    while (!(await isPicked())) await pressPad(phone, 5);
    await pressPad(phone, 0);
  });
  // The rest of the minute is played too, or the bot that stands in would take the result.
  const castAndLook = async () => {
    await phone.keyboard.press("Space");
    return phone.getByText("Your result").isVisible();
  };
  await expect.poll(castAndLook, { interval: 1000, timeout: 120_000 }).toBe(true);
  await stage.getByRole("heading", { name: "Best in the break" }).waitFor();
  const { results } = other.view.isle;
  await server.post(`/rooms/${code}/skip`);
  await phone.locator(".choice").first().waitFor();
  const paid = other.messages
    .flatMap(({ events = [] }) => events)
    .filter(({ cause }) => cause === "isle");
  expect(paid.map(({ change }) => change)).toEqual(
    results.map((result) => Math.round((3 * result) / 100)).filter(Boolean),
  );
});

test("a duel is played in VR with the controller's own buttons", async () => {
  const server = await Server.start();
  const file = join(server.folder, "share/quizisles/content/duel.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"seconds": 60', '"seconds": 30'));
  await server.kill();
  await server.launch();
  const open = await devices(server);
  const dashboard = await open("laptop");
  await dashboard.goto(server.link);
  await dashboard.getByRole("link", { name: "Mini-games", exact: true }).click();
  await dashboard.getByRole("switch", { name: "Spell Duel" }).click();
  const link = await dashboard.getByLabel("Link for free play").inputValue();
  await expectAccessible(dashboard);
  await dashboard.close();

  const page = await open("laptop", {
    viewport: { width: 400, height: 400 },
    ignoreHTTPSErrors: true,
  });
  await emulateXr(page);
  await page.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
  const enter = async () => {
    for (const name of [/Spell Duel/, "Start", "Play in VR"]) await button(page, name).click();
  };
  await enter();
  await button(page, "Go on").click();
  await page.waitForURL(/^https/);
  await page.evaluate(() => {
    window.pulses = 0;
    const actuator = device.controllers.right.inputSource.gamepad.hapticActuators[0];
    actuator.pulse = async () => ++window.pulses > 0;
  });
  await enter();
  await corner(page).waitFor({ state: "attached" });
  const inWorld = (name) =>
    page.evaluate((wanted) => {
      const { visible, position, userData } = window.scenes.at(-1).getObjectByName(wanted);
      return { visible, at: position.toArray(), ...userData };
    }, name);

  await point(page, "hand", [0.2, 1.3, -0.3], [-1.5, 1.1, -7]);
  const aim = await inWorld("aim");
  expect([aim.visible, ...aim.at.slice(0, 2)]).toEqual([
    true,
    expect.closeTo(-1.5),
    expect.closeTo(1.1),
  ]);
  const buttons = { Frost: "a-button", Arcane: "squeeze", Fire: "b-button" };
  for (const [kind, name] of Object.entries(buttons)) {
    await press(page, name);
    await expect.poll(() => button(page, spells[kind]).getAttribute("aria-pressed")).toBe("true");
  }
  await score(page, async (kind) => {
    await press(page, buttons[kind]);
    await press(page, "trigger");
  });
  expect(await page.evaluate(() => window.pulses)).toBeGreaterThan(5);
  await expect
    .poll(async () => (await inWorld("scoreboard")).lines[1], { timeout: 60_000 })
    .toBe("Pull the trigger to play again");
  expect((await inWorld("scoreboard")).figures[0]).toBe(await pointsOf(page));
  // The trigger is ignored for 1.5 s after a duel, so that time has to pass.
  await page.waitForTimeout(1600);
  await press(page, "trigger");
  await expect.poll(async () => (await inWorld("scoreboard")).figures[0]).toBe(0);
});
