import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  openStage,
  screens,
} from "../support/browser.ts";
import { hurry, keyOf, Server } from "../support/server.ts";

/** Notes what a screen reader would say: changes in live regions, and headings given the focus. */
function overhear() {
  window.heard = [];
  const live = "[aria-live=polite], [role=status], [role=alert], [role=log]";
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const region = (target instanceof Element ? target : target.parentElement)?.closest(live);
      if (region && !region.closest("[aria-hidden=true]")) window.heard.push(region.textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
  addEventListener(
    "focusin",
    ({ target }) => target.matches("h1") && window.heard.push(target.textContent),
  );
}

const heardOn = async (page) => (await page.evaluate(() => window.heard)).join("\n");

/** Presses Tab until the focus is on this, and says whether it got there. */
async function tabTo(page, selector, text = "") {
  const isThere = ([wanted, words]) =>
    document.activeElement.matches(wanted) && document.activeElement.textContent.includes(words);
  for (let presses = 0; presses < 30; presses++) {
    if (await page.evaluate(isThere, [selector, text])) return true;
    await page.keyboard.press("Tab");
  }
  return false;
}

async function playByKeyboard(page) {
  const offers = [
    ".choice:enabled",
    ".onward button",
    ".option:enabled",
    ".power-card:enabled",
    ".spot:enabled",
    "main:not(:has(.route[aria-pressed=true])) .route:enabled",
    "main:not(:has(.stance[aria-pressed=true])) .stance:enabled",
  ].join(", ");
  const over = page.getByRole("heading", { name: "Game over" });
  while (!(await over.isVisible())) {
    const { offered, asked } = await page.evaluate(
      (wanted) => ({
        offered: Boolean(document.querySelector(wanted)),
        asked: document.querySelector("main:has(button.choice) .question")?.textContent,
      }),
      offers,
    );
    if (!offered) await page.locator(offers).or(over).first().waitFor({ timeout: 0 });
    else if (await tabTo(page, offers, asked && ` ${keyOf(asked)}`))
      await page.keyboard.press("Enter");
  }
}

test.each([
  [
    "turns",
    "FFA",
    [/Your turn!/, /You rolled \d/],
    [/What is \d+ \+ 100\?\. A: \d+/, /rolled \d+!/],
  ],
  [
    "together",
    "TEAM",
    [/Correct!/, /Pick a card!/, /You won \d+ points? for right answers/],
    [/Everyone: answer/, /Points: \d+/],
  ],
])(
  "a game of %s is played by keyboard alone, and told in live regions",
  async (pace, teamMode, pupils, stages) => {
    const server = await Server.start((tuning) => {
      hurry(tuning, 10);
      tuning.board.trophyCosts = tuning.board.together.trophyCosts = [2];
      tuning.together.sprintPercent = 20;
    });
    const code = await server.openRoom({ pace, teamMode, minutes: 1 });
    const open = await devices(server);
    const reading = async (...device) => {
      const page = await open(...device);
      await page.addInitScript(overhear);
      // The flat board leaves the processor to the keyboard.
      await page.addInitScript(() =>
        Object.assign(HTMLCanvasElement.prototype, { getContext() {} }),
      );
      return page;
    };
    const pupil = await reading("laptop");
    await pupil.goto(`http://${classroomHost}:${server.port}/`);
    for (const [field, typed] of [
      ["Room code", code],
      ["Your name", "Bo"],
    ]) {
      await pupil.getByLabel(field).waitFor();
      expect(await tabTo(pupil, "input")).toBe(true);
      await pupil.keyboard.type(`${typed}\n`);
    }
    await pupil.getByRole("heading", { name: "You are in!" }).waitFor();
    const stage = await openStage(reading, server, code);
    await button(stage, "Start").waitFor();
    expect(await tabTo(stage, "button", "Start")).toBe(true);
    await stage.keyboard.press("Enter");

    await playByKeyboard(pupil);
    await stage.locator(".podium").waitFor();
    const [bo] = (await server.get(`/rooms/${code}/report`)).pupils;
    expect(bo.first.right).toBeGreaterThan(0);
    for (const line of [/What is \d+ \+ 100\?/, /Game over/, ...pupils])
      expect(await heardOn(pupil)).toMatch(line);
    for (const line of [/Victory for|wins!|tie!/, ...stages])
      expect(await heardOn(stage)).toMatch(line);
    for (const page of [pupil, stage]) await expectAccessible(page);
  },
);

test.each(["en", "fr", "ar"])(
  "each page of the dashboard passes axe and fits a phone, in %s",
  async (locale) => {
    const server = await Server.start();
    const code = await server.openRoom();
    const group = await server.post("/classes", { name: "Otters", names: "Bo\n李" });
    const page = await (await devices(server))("laptop", { locale });
    await page.goto(server.link);
    const pages = `/ lesson/questions lesson/questions/write lesson/questions/check lesson/settings
    lesson/settings/backgrounds lesson/settings/board lesson/crews lesson/room library library/import
    library/science library/science/worksheet models connection phone school classes classes/${group.id}
    classes/${group.id}/cards rooms/${code}`;
    for (const path of pages.split(/\s+/)) {
      await page.goto(`http://localhost:${server.port}/teacher/${path.replace(/^\//, "")}`);
      await page.locator("main h1").first().waitFor();
      await page.locator(".loading").first().waitFor({ state: "detached" });
      await expectAccessible(page);
      await page.setViewportSize(screens.phone.viewport);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, path).toBe(360);
      await page.setViewportSize(screens.laptop.viewport);
    }
  },
);
