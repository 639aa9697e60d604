import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import type { Serving } from "../../bench/serving.ts";
import { patienceMs, save } from "./save.ts";

/** Opens an isle in free play, and presses these buttons. */
async function land(server: Serving, browser: Browser, ...buttons: string[]): Promise<Page> {
  const open = ["duel", "flood", "trials"];
  const { link } = await server.post<{ link: string }>("/harbours/guests", { open });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${link}?quality=best`);
  for (const name of buttons) await page.getByRole("button", { name }).click();
  return page;
}

export async function shootTide(server: Serving, browser: Browser): Promise<void> {
  const page = await land(server, browser, "Rising Tide", "Start", "Bay");
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator(".flood-frame").boundingBox()) ?? {};
  await page.mouse.move(x, y + height * 0.68);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height * 0.68, { steps: 12 });
  await page.mouse.up();
  await sleep(14_000);
  await save(page, "tide.jpg");
  await page.getByRole("button", { name: "Go there" }).click({ timeout: patienceMs });
  await sleep(5000);
  await save(page, "future.jpg");
  await page.close();
}

export async function shootTrials(server: Serving, browser: Browser): Promise<void> {
  const page = await land(server, browser, "Trial Islands", "Start");
  await sleep(4000);
  await save(page, "trials.jpg");
  await page.close();
}

export async function shootDuel(server: Serving, browser: Browser): Promise<void> {
  const page = await land(server, browser, "Spell Duel", "Start", "Duel!");
  await sleep(9000);
  const cube = page.getByRole("button", { name: "row 3, column 2" });
  const kind = (await cube.getAttribute("aria-label"))?.split(",")[0];
  await page.getByRole("button", { name: new RegExp(`^${kind}.?b`) }).dispatchEvent("click");
  await cube.dispatchEvent("click");
  await sleep(700);
  await save(page, "duel.jpg");
  await page.close();
}
