// Two teachers who use one browser, and what a colleague is offered.
import { expect, test } from "vitest";
import { install } from "../support/ai.ts";
import { button, devices, expectAccessible } from "../support/browser.ts";
import { Server } from "../support/server.ts";

const secretTopic = "Surprise test on volcanoes";
const subject = (page) => page.getByLabel("Subject");
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function school() {
  const server = await Server.start();
  for (const name of ["Art", "Music"]) await server.addTeacher(name);
  const page = await (await devices(server))("laptop");
  const visit = (path, tab = page) => tab.goto(`http://localhost:${server.port}/teacher${path}`);
  const signIn = async (name) => {
    await visit("/lesson/questions/write");
    await page.getByLabel("name").fill(name);
    await page.getByLabel("Password").fill(`the password of ${name}`);
    await button(page, "Sign in").click();
    await subject(page).waitFor();
  };
  return { server, page, visit, signIn };
}

test("Sign out leaves nothing in the browser, nor in its other tabs", async () => {
  const { page, visit, signIn } = await school();
  await signIn("Art");
  await subject(page).fill(secretTopic);
  const tab = await page.context().newPage();
  await visit("/lesson/questions/write", tab);
  expect(await subject(tab).inputValue()).toBe(secretTopic);
  await visit("/school");
  await button(page, "Sign out").click();
  for (const each of [page, tab]) await button(each, "Sign in").waitFor();
  expect(await stored(page)).not.toContain(secretTopic);
  await signIn("Music");
  expect(await subject(page).inputValue()).toBe("");
});

test("a teacher who was timed out keeps their drafts, until another signs in", async () => {
  const { page, signIn } = await school();
  await signIn("Art");
  await subject(page).fill(secretTopic);
  for (const [name, left] of [
    ["Art", secretTopic],
    ["Music", ""],
  ]) {
    await page.context().clearCookies();
    await signIn(name);
    expect(await subject(page).inputValue()).toBe(left);
  }
  expect(await stored(page)).not.toContain(secretTopic);
});

test("Back does not bring the next teacher a file that the last one was importing", async () => {
  const { page, visit, signIn } = await school();
  await signIn("Art");
  await visit("/lesson/questions");
  const buffer = Buffer.from(`Question,Answer\n${secretTopic},Yes\n`);
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await page.getByText(secretTopic).first().waitFor();
  await page.context().clearCookies();
  await signIn("Music");
  await page.goBack();
  await page.getByRole("heading", { name: /^Import/, level: 1 }).waitFor();
  expect(await page.evaluate(() => history.state.usr)).toBeFalsy();
  expect(await page.getByText(secretTopic).count()).toBe(0);
});

test("a colleague is offered nothing on the AI page that only the first teacher may do", async () => {
  const { server, page, visit, signIn } = await school();
  install(server.models, "detr");
  await signIn("Art");
  expect(await button(page, /Download/).count()).toBe(0);
  await visit("/models");
  await page.getByText("Only the teacher who set up this server").waitFor();
  await page.getByText("In use").waitFor();
  expect(await page.locator("main :is(button, input, summary)").count()).toBe(0);
  await expectAccessible(page);
  await page.goto(server.link);
  await page.getByRole("link", { name: "AI", exact: true }).click();
  await button(page, /^Remove/).waitFor();
});

test("after a restore Admin lists the backup's teachers, and stays signed in", async () => {
  const { server, page, visit } = await school();
  await server.post("/backups");
  await server.call("DELETE", "/teachers/2");
  await server.addTeacher("Drama");
  await server.post("/account", { name: "Head", password: "blue otter ladder" });
  await page.goto(server.link);
  await visit("/school");
  const listed = () => page.locator(".school-list b[dir]").allTextContents();
  await expect.poll(listed).toEqual(["Music", "Drama"]);
  await button(page, "Restore").click();
  await button(page.getByRole("dialog"), "Restore").click();
  await expect.poll(listed).toEqual(["Art", "Music"]);
  expect(await page.getByLabel("Your name").inputValue()).toBe("");
});
