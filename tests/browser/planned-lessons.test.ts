import { expect, test } from "vitest";
import { button, devices, expectAccessible } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { Server, sums } from "../support/server.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const radio = (page, name, checked) => page.getByRole("radio", { name, exact: true, checked });
const listed = async (server) => (await server.get("/lessons")).lessons;

async function dashboard(server, path = "", screen = "laptop") {
  const page = await (await devices(server))(screen);
  await page.goto(server.link);
  await page.goto(new URL(`/teacher/${path}`, server.link).href);
  return page;
}

/** Does something that ends in a room, and returns its code and the clicks that the page heard. */
async function clicksToRoom(page, act) {
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener("click", () => window.clicks++, true);
  });
  await act();
  await page.waitForURL(/rooms\/[A-Z]{6}$/);
  return { code: page.url().slice(-6), clicks: await page.evaluate(() => window.clicks) };
}

test("a lesson is planned for a class, and later opens from Home in one click", async () => {
  const server = await Server.start();
  const group = await server.post("/classes", { name: "Otters", names: "Bo" });
  const page = await dashboard(server, `classes/${group.id}`);
  await button(page, "Plan a lesson for this class").dblclick();
  await radio(page, "Science").click();
  await button(page, "Rename the lesson").click();
  await page.getByLabel("Name", { exact: true }).fill("Tuesday <b>");
  await page.keyboard.press("Enter");
  await page.getByText("You are changing the lesson: Tuesday <b>").waitFor();
  await link(page, "Next: Settings").click();
  await radio(page, "Beat the Kraken together").click();
  await link(page, "Home").click();
  await button(page, "Plan a new lesson").click();
  await radio(page, "General knowledge", true).waitFor();
  await link(page, "Home").click();
  const open = button(page, "Open the room: Tuesday <b>");
  await open.waitFor();
  await expectAccessible(page);
  const { code, clicks } = await clicksToRoom(page, () => open.click());
  expect(clicks).toBe(1);
  expect((await Client.stage(server, code)).view.boss).toBeDefined();
  expect((await server.get("/rooms")).rooms).toMatchObject([
    { title: "Science", classId: group.id },
  ]);
  expect(await listed(server)).toHaveLength(3);
});

test.each(["laptop", "phone"])("a set reaches a room in two clicks on a %s", async (screen) => {
  const server = await Server.start();
  await server.post("/sets", { title: "Twelve", questions: sums(12) });
  const before = await listed(server);
  const page = await dashboard(server, "library", screen);
  const { clicks } = await clicksToRoom(page, async () => {
    await button(page, "Play: Twelve").click();
    await radio(page, "A review game", true).waitFor();
    await expectAccessible(page);
    const { y, height } = await button(page, "Open the room").boundingBox();
    expect(y + height).toBeLessThan(page.viewportSize().height);
    await button(page, "Open the room").click();
  });
  expect(clicks).toBe(2);
  expect((await server.get("/rooms")).rooms).toMatchObject([{ title: "Twelve" }]);
  expect(await listed(server)).toEqual(before);
});

test("a set is saved as a lesson, which is copied, renamed and deleted on Home", async () => {
  const server = await Server.start();
  const page = await dashboard(server, "library/science");
  await button(page, "Play").click();
  await radio(page, "No devices").click();
  await button(page, "Save for later").click();
  await page.getByRole("heading", { name: "Your lesson is ready" }).waitFor();
  await link(page, "Home").click();
  await button(page, "Copy: Science").dblclick();
  await button(page, "Rename: Science (copy)").click();
  await page.getByLabel("Name", { exact: true }).fill("Friday");
  await page.keyboard.press("Enter");
  await button(page, "Delete: Friday").click();
  await button(page, "Undo: Friday").press("Enter");
  await button(page, "Delete: Science").click();
  await button(page, "Open the room: Friday").dblclick();
  await page.waitForURL(/rooms\/[A-Z]{6}$/);
  await expect
    .poll(() => listed(server))
    .toMatchObject([{ name: "Friday", config: { oneScreen: true } }, { name: "" }]);
  await link(page, "Home").click();
  await page.getByText(/ · 4 crews · 0 answers$/).waitFor();
  expect((await server.get("/rooms")).rooms).toHaveLength(1);
});

test("two tabs each change their own lesson, and one is told when its lesson is gone", async () => {
  const server = await Server.start();
  const one = await dashboard(server, "lesson/settings");
  await radio(one, "A review game", true).waitFor();
  const { id } = await server.post("/lessons", { name: "Second" });
  const two = await one.context().newPage();
  await two.goto(new URL(`/teacher/lesson/${id}/settings`, server.link).href);
  await radio(two, "A small group").click();
  await radio(one, "Teach and discuss").click();
  const paces = async () => (await listed(server)).map(({ config }) => config.pace);
  await expect.poll(paces).toEqual(["turns", "led"]);
  await one.reload();
  await radio(one, "Teach and discuss", true).waitFor();
  await server.call("DELETE", `/lessons/${id}`);
  await radio(two, "No devices").click();
  await two.getByText("There is no such lesson").waitFor();
  expect(await paces()).toEqual(["led"]);
});

test("a way to play sets the length, and more options shows only what its pace uses", async () => {
  const server = await Server.start();
  await server.post("/config/confirm-questions", sums(12));
  const page = await dashboard(server, "lesson/settings");
  const config = () => server.get("/config/get-config");
  const lastStand = page.getByRole("switch", { name: "three most-missed" });
  await radio(page, "A review game").click();
  await expect.poll(config).toMatchObject({ pace: "together", lastStand: true, minutes: 10 });
  await page.getByText("More options").click();
  await lastStand.click();
  await radio(page, "Buzz").click();
  await page.getByText("Your own settings:").waitFor();
  expect(await page.locator(".ways :checked").count()).toBe(0);
  await expectAccessible(page);

  await radio(page, "Teach and discuss").click();
  await page.getByLabel("Crews move on the board").selectOption("Never: questions only");
  await page.getByLabel("Time to answer").selectOption("20 seconds");
  await expect
    .poll(config)
    .toMatchObject({ pace: "led", movesEvery: 0, ledTimer: true, timeLimit: 20 });
  const unused = [lastStand, radio(page, "Buzz"), page.getByLabel("Length of the game")];
  unused.push(page.getByRole("switch", { name: "Spell Duel" }), page.locator(".boards"));
  for (const control of unused) expect(await control.count()).toBe(0);
  await expectAccessible(page);
});

test("among many lessons, one is found by its name or its set", async () => {
  const server = await Server.start();
  await server.post("/lessons", { name: "Rivers", set: "geography" });
  for (let week = 1; week <= 20; week++) await server.post("/lessons", { name: `Week ${week}` });
  const page = await dashboard(server);
  const names = () => page.locator(".lessons h3").allTextContents();
  await page.getByLabel("Find a lesson").fill("GEO riv");
  await expect.poll(names).toEqual(["Rivers"]);
  await page.getByLabel("Find a lesson").fill("");
  await expect.poll(names).toHaveLength(8);
  await button(page, "Show all 22 lessons").click();
  await expect.poll(names).toHaveLength(22);
});
