import { expect, test } from "vitest";
import { button, devices, expectAccessible } from "../support/browser.ts";
import { Server } from "../support/server.ts";

async function dashboard(server, path) {
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  await page.goto(new URL(`/teacher/${path}`, server.link).href);
  return page;
}

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
const stored = async (server) =>
  (await server.get("/sets/1")).set.entries.map(({ question }) => question);
const pressTwice = (control) =>
  control.evaluate((element) => {
    element.click();
    element.click();
  });

test("a class list is shown, has its columns chosen, is saved once, and is renamed", async () => {
  const server = await Server.start();
  const page = await dashboard(server, "classes");
  await page.getByLabel("Class name").fill("Otters");
  await page.getByLabel("Pupils' names").fill("Ruiz\tOak\tAna\nLi\tAsh\tBo");
  await page.getByText("seems to be more than a name").waitFor();
  expect(await button(page, "Make the class").isDisabled()).toBe(true);
  await page.getByLabel("Column A").selectOption("family");
  await page.getByLabel("Column C").selectOption("given");
  await page.getByText("Ana Ruiz").waitFor();
  await expectAccessible(page);
  await pressTwice(button(page, "Make the class"));

  await button(page, "Add pupils").click();
  await page.getByLabel("Pupils' names").fill("Name\tNeeds\nPo, Cy\tdyslexia\nTotal\t1");
  await page.getByText("Cy Po").waitFor();
  await button(page, "Add to the class").click();
  await button(page, "Rename the class").click();
  await box(page, "Name").fill("Seals");
  await button(page, "Rename").click();
  await page.getByRole("heading", { name: "Seals" }).waitFor();
  expect((await server.get("/classes")).classes).toMatchObject([{ name: "Seals" }]);
  const { pupils } = await server.get("/classes/1");
  expect(pupils.map(({ name }) => name)).toEqual(["Ana Ruiz", "Bo Li", "Cy Po"]);
});

test("a mended paste is what is added, and the editor tries answers and undoes a run of deletes", async () => {
  const server = await Server.start();
  const page = await dashboard(server, "library/import");
  const paste = (key) =>
    page.getByLabel("Or paste questions").fill(`Cobalt?\t${key}\nIron?\tFe\nTin?\tSn`);
  await paste("Cb");
  await button(page, "Read what I pasted").click();
  await box(page, "Title").fill("Symbols");
  await paste("Co");
  await button(page, "Add 3 questions to the library").click();
  await page.getByRole("heading", { name: "Symbols" }).waitFor();

  await box(page, "Try an answer").fill("CO");
  await page.getByText("Marked right").waitFor();
  await page.getByRole("switch", { name: "Capitals matter" }).click();
  await page.getByText("Marked wrong").waitFor();
  await expectAccessible(page);

  for (const left of [2, 1]) {
    await button(page, "Delete the question").dispatchEvent("click");
    await page.getByText(`Question 1 of ${left}`).waitFor();
  }
  await page.getByText("2 questions were deleted.").waitFor();
  await button(page, "Undo").click();
  await expect
    .poll(() => stored(server))
    .toMatchObject([{ correct: ["Co"], matchCase: true }, { text: "Iron?" }, { text: "Tin?" }]);

  await page.setViewportSize({ width: 390, height: 800 });
  await box(page, "Question").fill(`\\[${"x + ".repeat(40)}\\frac{1}\\] ${"long".repeat(30)}`);
  await page.getByText("its maths lacks something after \\frac").waitFor();
  expect(await overflow(page)).toBe(0);
});

test("asking twice for a new set makes one", async () => {
  const server = await Server.start();
  const page = await dashboard(server, "library");
  await pressTwice(button(page, "New set"));
  await box(page, "Question").waitFor();
  expect((await server.get("/sets")).sets.filter(({ own }) => own)).toHaveLength(1);
});
