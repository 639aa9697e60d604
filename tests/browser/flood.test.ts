import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { withBreaks } from "../support/islander.ts";
import { Server } from "../support/server.ts";

/** Drags a finger along a recorded play's dabs, on the flat map. */
async function trace(page, dabs) {
  const { x, y, width, height } = await page.locator(".flood-flat").boundingBox();
  const cell = Math.min(width, height) / 50;
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  // They are sent without waiting, since the sea rises however slow the machine is.
  const touches = dabs.flatMap(({ tick, column, row }, place) => {
    const isPause = (other) => !other || Math.abs(other.tick - tick) > 20;
    const moved = touch(isPause(dabs[place - 1]) ? "touchStart" : "touchMove", {
      x: x + width / 2 + (column - 24.5) * cell,
      y: y + height / 2 + (row - 24.5) * cell,
    });
    return isPause(dabs[place + 1]) ? [moved, touch("touchEnd")] : [moved];
  });
  await Promise.all(touches);
}

/** Follows the arrow on the screen with the arrow keys, until something comes into sight. */
async function walkUntil(page, sight) {
  let held = [];
  const hold = async (keys) => {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
  };
  while (!(await sight())) {
    const turn = await page.evaluate(() =>
      Number.parseFloat(
        document.querySelector(".flood-compass")?.style.transform.slice("rotate(".length),
      ),
    );
    const size = Math.abs(turn);
    const along = size < 90 ? "ArrowUp" : "ArrowDown";
    const across = turn > 0 ? "ArrowRight" : "ArrowLeft";
    await hold(
      [Math.abs(size - 90) > 22 && along, size > 22 && size < 158 && across].filter(Boolean),
    );
  }
  await hold([]);
}

test("a teacher rewrites a resident, and a pupil plays from the first stroke to the portal", async () => {
  const server = await Server.start();
  const open = await devices(server);
  const desk = await open("laptop");
  await desk.goto(server.link);
  await desk.goto(`http://localhost:${server.port}/teacher/isles/dialogue`);
  await desk.getByRole("radio", { name: "Industrial" }).check();
  await desk.getByRole("radio", { name: "Engineer" }).check();
  const text = desk.getByRole("textbox", { name: "Dialogue" });
  await text.fill('Keeper\ngrumpy\n"Hello"');
  await desk.getByText(/Line 2: There is no such portrait/).waitFor();
  await expectAccessible(desk);
  await text.fill("# the harbour\nKeeper\nworried\n“Stay off the <b>dike</b>.”");
  await desk.getByRole("region").getByText("Stay off the <b>dike</b>.").waitFor();
  await desk.getByText("Saved", { exact: true }).waitFor();
  await desk.close();

  const { link } = await server.post("/harbours/guests", { open: ["flood"] });
  const page = await open("laptop", { viewport: { width: 640, height: 400 } });
  await page.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
  await button(page, /Rising Tide/).click();
  await button(page, "Start").click();
  await button(page, "Bay").click();
  await page.getByText("Heading for Underwater").waitFor();
  // One dam from edge to edge, between the town and the sea.
  const { x, y, width, height } = await page.locator(".flood-frame").boundingBox();
  await page.mouse.move(x, y + height * 0.68);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height * 0.68, { steps: 40 });
  await page.mouse.up();
  await page.getByText("Heading for Industrial").waitFor();
  await expectAccessible(page);
  await button(page, "Speed up the sea").click();
  await page.getByRole("heading", { name: "Your future: Industrial" }).waitFor();
  await button(page, "Go there").click();

  const speech = page.locator(".speech");
  for (const met of [0, 1, 2]) {
    await page.getByText(new RegExp(`Talk to the residents \\(${met}\\s/\\s3\\)`)).waitFor();
    const talk = button(page, /Talk/);
    // On a slow machine the pupil may run past before the key is pressed.
    while (await speech.isHidden()) {
      await walkUntil(page, () => talk.isVisible());
      if (await talk.isVisible()) await page.keyboard.press("e");
    }
    if (met === 0) {
      expect(await speech.textContent()).toContain("KeeperStay off the <b>dike</b>.");
      await expectAccessible(page);
    }
    while (await speech.isVisible()) await page.keyboard.press("e");
  }
  await page.getByText("Reach the portal").waitFor();
  await walkUntil(page, () => page.getByText("Back through the portal").isVisible());
  await page.getByText("Futures that you have seen: 1 of 4").waitFor();
  await expectAccessible(page);
}, 240_000);

test("in a break a finger saves the town without WebGL, and a refresh loses nothing", async () => {
  const server = await Server.start(withBreaks());
  const code = await server.openRoom({ pace: "together" });
  const open = await devices(server);
  const page = await joinFromPhone(open, server, code, "Bo");
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await page.reload();
  await server.post(`/rooms/${code}/start`);
  await server.order(code, { type: "call-break", isle: "flood" });
  while (true) {
    const shown = await page.waitForSelector("main.isle, .choice, .route, .stance");
    if (await shown.evaluate((element) => element.matches("main.isle"))) break;
    await server.post(`/rooms/${code}/skip`);
    await shown.waitForElementState("hidden");
  }
  await server.post(`/rooms/${code}/skip`);
  await page.locator(".flood-flat").waitFor();
  const { seed } = (await Client.stage(server, code)).view.isle;
  const plays = JSON.parse(readFileSync("tests/golden/flood-plays.json", "utf8"));
  const isWanted = ({ map, future }) => map === (seed >>> 0) % 3 && future === "industrial";
  await trace(page, plays.find(isWanted).dabs);
  await page.getByText("Heading for Industrial").waitFor();
  // The tab keeps the play every few ticks.
  const kept = () => page.evaluate(() => sessionStorage.getItem("quizisles.flood"));
  await expect.poll(kept).not.toBe(await kept());
  await page.reload();
  await page.getByText("Heading for Industrial").waitFor();
  await button(page, "Speed up the sea").tap();
  await page.getByText("Your town is handed in.").waitFor();
  await expectAccessible(page);
  const { towns } = await server.get(`/rooms/${code}/towns`);
  expect(towns).toMatchObject([{ future: "industrial" }]);
}, 120_000);
