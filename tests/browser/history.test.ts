import { expect, test } from "vitest";
import { button, devices, expectAccessible } from "../support/browser.ts";
import { lessons, withHistory } from "../support/past-lessons.ts";

test("long lists show their latest 50 and then the rest, and an export shows its progress", async () => {
  const { server, group } = await withHistory();
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  const reports = page.getByRole("link", { name: /^See the report/ });
  await expect.poll(() => reports.count(), { timeout: 30_000 }).toBe(50);
  await button(page, "Show earlier games").click();
  await button(page, "Show earlier games").waitFor({ state: "hidden" });
  expect(await reports.count()).toBe(lessons);

  await page.goto(new URL(`/teacher/classes/${group.id}`, server.link).href);
  await button(page, "Show earlier lessons").click();
  await button(page, "Show earlier lessons").waitFor({ state: "hidden" });
  const charted = page.getByRole("table", { name: /lesson by lesson/ }).getByRole("rowheader");
  expect(await charted.count()).toBe(lessons);

  // The server is done with so few lessons before the page has asked, so the count is held still.
  await page.route("**/chores", (route) => route.fulfill({ json: { done: 15, total: lessons } }));
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Answers (CSV)" }).click();
  await page.getByRole("progressbar", { name: "15 of 60 games done" }).waitFor();
  expect(await (await downloading).failure()).toBeNull();
  await expectAccessible(page);
});
