import { expect, test } from "vitest";
import {
  button,
  devices,
  expectAccessible,
  flat,
  joinFromPhone,
  openStage,
} from "../support/browser.ts";
import { judgeOf } from "../support/drills.ts";
import { hurry, Server } from "../support/server.ts";

const link = (page, name) => page.getByRole("link", { name });
const isDrawn = (picture) => expect.poll(() => picture.evaluate((each) => each.naturalWidth));

test("three clicks open a game of the 3, 4 and 8 times tables", async () => {
  const server = await Server.start(hurry);
  const open = flat(await devices(server));
  const page = await open("laptop");
  await page.goto(server.link);
  await link(page, "Maths drills").click();
  await link(page, "Times tables: 3, 4 and 8").waitFor();
  await expectAccessible(page);
  await link(page, "Times tables: 3, 4 and 8").click();
  await page.locator(".question-list li").first().waitFor();
  await expectAccessible(page);
  await button(page, "Play now").dblclick();
  await page.waitForURL(/rooms/);
  const { rooms } = await server.get("/rooms");
  expect(rooms.map(({ title }) => title)).toEqual(["Times tables: 3, 4 and 8"]);
});

test("a lesson's clocks reach the phone, the stage, the console, the report and paper", async () => {
  const server = await Server.start(hurry);
  const open = flat(await devices(server));
  const page = await open("laptop");
  await page.goto(server.link);
  await link(page, "Host a game").click();
  await page.locator("main").getByRole("link", { name: "Maths drills" }).click();
  await page.getByRole("radio", { name: "8", exact: true }).click();
  await link(page, "Telling the time").click();
  await page.reload();
  await page.getByRole("heading", { name: "Telling the time: level 3" }).waitFor();
  await button(page, "Use in this lesson").click();
  await page.getByRole("radio", { name: "Telling the time: level 3", checked: true }).waitFor();

  await server.post("/config/set-config", { pace: "led" });
  const { code } = await server.post("/rooms");
  const phone = await joinFromPhone(open, server, code, "Bo");
  const stage = await openStage(open, server, code);
  await page.goto(`http://localhost:${server.port}/teacher/rooms/${code}`);
  await server.post(`/rooms/${code}/next`);
  for (const screen of [phone, stage, page])
    await isDrawn(screen.getByAltText("A clock.")).toBeGreaterThan(0);
  await stage.getByText("Question 1", { exact: true }).waitFor();

  const address = await phone.getByAltText("A clock.").getAttribute("src");
  const isRight = judgeOf("What time is it?", await (await fetch(server.origin + address)).text());
  const times = await phone.locator("button.choice span").allInnerTexts();
  await phone
    .locator("button.choice")
    .nth(times.findIndex((time) => !isRight(time)))
    .tap();
  await stage.getByText("1 of 1 in").waitFor();
  for (const step of ["next", "next"]) await server.post(`/rooms/${code}/${step}`);
  await phone.locator(".explanation", { hasText: times.find(isRight) }).waitFor();
  await server.post(`/rooms/${code}/end`);
  await page.reload();
  await isDrawn(page.locator(".missed-list").getByAltText("A clock.")).toBeGreaterThan(0);
  expect(await page.getByText(/nobody reached/i).count()).toBe(0);

  const { set } = await server.get("/config/get-questions");
  await page.goto(`http://localhost:${server.port}/teacher/library/${set}/worksheet`);
  await expect.poll(() => page.locator(".worksheet").getByAltText("A clock.").count()).toBe(24);
  await link(page, "Back").click();
  await page.getByRole("radio", { name: "Level 3", checked: true }).waitFor();
});
