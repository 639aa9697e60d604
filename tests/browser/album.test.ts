// A guest's shells and things, from one room to the next, on a device that two children share.
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
  openStage,
} from "../support/browser.ts";
import { hurry, keyOf, Server } from "../support/server.ts";

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

async function answerRightly(page) {
  const question = page.locator(".question");
  const text = await question.textContent();
  await page.locator(".choice", { hasText: keyOf(text) }).click();
  await question.filter({ hasText: text }).waitFor({ state: "detached" });
}

async function pressByKeyboard(page, name) {
  const target = button(page, name).and(page.locator(":not([aria-disabled=true])"));
  await target.waitFor();
  while (!(await target.evaluate((each) => each === document.activeElement))) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

test("a guest finds a thing, is praised, buys another and brings both to the next room", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    // What is found is nothing that is for sale.
    tuning.shop = tuning.shop.map(({ extra }) => ({ extra, shells: 3 }));
    tuning.collecting.unsoldWeight = 1_000_000;
    tuning.collecting.surprisePercent = 0;
  });
  const config = { pace: "together", timeLimit: 300 };
  const code = await server.openRoom(config);
  const open = await devices(server);
  const phone = await joinFromPhone(open, server, code, "Ana");
  await joinFromPhone(open, server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  for (let answers = 0; answers < 4; answers++) await answerRightly(phone);
  await server.post(`/rooms/${code}/end`);

  await phone.getByText("You got 4 right in a row.").waitFor();
  await phone.getByText("You found something!").waitFor();
  await expectAccessible(phone);
  const stage = await openStage(open, server, code);
  const awards = stage.getByRole("list", { name: "Awards" }).getByRole("listitem");
  await expect.poll(() => awards.allTextContents()).toEqual(["AnaOn fire4 in a row"]);
  await stage.close();

  await phone.reload();
  await pressByKeyboard(phone, /^Album/);
  await phone.getByText("1 of 64").waitFor();
  await expectAccessible(phone);
  await button(phone, /^Space/).click();
  await button(phone, /^Jet pack/).click();
  await pressByKeyboard(phone, "Buy for 3 shells");
  await button(phone, "Jet pack Wearing").waitFor();
  await button(phone, /^Planet/).click();
  await phone.getByText("You need 2 more shells.").waitFor();
  await expectAccessible(phone);

  const next = await server.openRoom(config);
  const join = async (name) => {
    await phone.getByLabel("Your name").fill(name);
    await expectAccessible(phone);
    await button(phone, "Join the game").click();
    await heading(phone, "You are in!");
  };
  await phone.goto(`http://${classroomHost}:${server.port}/join/${next}`);
  await join("Ana");
  await button(phone, "Album 1 shell").click();
  await phone.getByText("2 of 64").waitFor();
  await button(phone, "Back to the game").click();
  const { pupils } = await server.get(`/rooms/${next}/console`);
  expect(pupils).toMatchObject([{ look: { extra: "jetpack" } }]);

  await button(phone, /^Not .*Ana/).click();
  await join("Cy");
  await button(phone, "Album 0 shells").click();
  await phone.getByText("0 of 64").waitFor();
  const stored = await phone.evaluate(() => localStorage.getItem("quizisles.albums"));
  expect(JSON.parse(stored)).toMatchObject([{ shells: 1 }]);
  expect(stored).not.toMatch(/Ana|Cy/);
});
