import { expect, test } from "vitest";
import { button, devices, expectAccessible, joinFromPhone, openStage } from "../support/browser.ts";
import { hurry, keyOf, Server, sums } from "../support/server.ts";

/** Answers the card on the screen rightly with the keyboard alone, and returns its form. */
async function answerByKeys(page) {
  const form = await page.locator(".stakes b").textContent();
  const press = async (text) => {
    const choice = page.locator(".choices .button:enabled", { hasText: new RegExp(` ${text}$`) });
    await page.keyboard.press((await choice.textContent())[0]);
  };
  if (form === "Match them up") {
    const rows = await page.locator(".pair > p").allTextContents();
    for (const row of rows.slice(0, -1)) await press(keyOf(row));
  } else {
    const key = keyOf(await page.locator(".question").textContent());
    if (form === "From memory") {
      await page.keyboard.type(`${key}\n`);
    } else if (form === "Is the Kraken right?") {
      await press((await page.locator(".proposal b").textContent()) === key ? "True" : "False");
    } else await press(key);
  }
  await page.locator(".cheer").waitFor({ state: "attached" });
  await page.locator(".cheer").waitFor({ state: "detached" });
  return form;
}

test("by keyboard and with reduced motion, questions climb and a chest's card lands on the stage", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.chests.sprintPercent = 2;
  });
  await server.post("/config/confirm-questions", { title: "Sums", questions: sums(4) });
  await server.post("/config/set-config", { numberOfPlayers: 2, pace: "together", timeLimit: 120 });
  const { code } = await server.post("/rooms");
  const open = await devices(server);
  const page = await joinFromPhone(open, server, code, "Bo");
  await page.emulateMedia({ reducedMotion: "reduce" });
  const stage = await openStage(open, server, code, { reducedMotion: "reduce" });
  await stage.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await stage.reload();
  await server.post(`/rooms/${code}/start`);

  const seen = new Set();
  const forms = ["Fill your chest", "Is the Kraken right?", "Match them up", "From memory"];
  while (![...forms, "a card on the map"].every((each) => seen.has(each))) {
    await page.locator(".stakes, .power-card:enabled").first().waitFor();
    if (await page.locator(".stakes").isVisible()) {
      const form = await page.locator(".stakes b").textContent();
      if (!seen.has(form)) await expectAccessible(page);
      seen.add(await answerByKeys(page));
      continue;
    }
    // A reload loses neither the chest nor the card in the pupil's hand.
    const names = await page.locator(".power-card b").allTextContents();
    const laid = names.findIndex((name) => name === "Coin" || name === "Crab");
    if (!seen.has("chest")) await expectAccessible(page);
    seen.add("chest");
    await page.keyboard.press(`${Math.max(0, laid) + 1}`);
    if (laid >= 0) {
      await page.locator(".spot").first().waitFor();
      if (!seen.has("a card on the map")) await page.reload();
      await page.locator(".spot:enabled").first().waitFor();
      await page.locator(".map-pin").first().waitFor();
      await page.keyboard.press("1");
      await stage.locator(".drop").first().waitFor({ state: "attached" });
      seen.add("a card on the map");
    }
    await stage.locator(".plays li", { hasText: "Bo" }).last().waitFor();
    await page.locator(".played").waitFor({ state: "attached" });
  }

  const { answers, pupils } = await server.get(`/rooms/${code}/report`);
  expect(answers.filter(({ right }) => !right)).toEqual([]);
  expect(new Set(answers.map(({ form }) => form))).toEqual(
    new Set([undefined, "judge", "pair", "recall"]),
  );
  expect(pupils[0].first.answered).toBe(new Set(answers.map(({ question }) => question)).size);
  await page.getByRole("img", { name: `${answers.length} in a row` }).waitFor();
});

test("the game's length follows the set, until the teacher sets another", async () => {
  const server = await Server.start();
  await server.post("/sets", { title: "Twelve", questions: sums(12) });
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  const choose = async (name) => {
    await page.goto(`http://localhost:${server.port}/teacher/lesson/questions`);
    await page.getByRole("radio", { name }).click();
    await page.getByText(/^The lesson now has/).waitFor();
    return (await server.get("/config/get-config")).minutes;
  };
  expect(await choose("Twelve")).toBe(10);
  expect(await choose("Science")).toBe(25);
  await server.post("/config/set-config", { minutes: 40 });
  expect(await choose("Twelve")).toBe(40);
  await button(page, "Play for 10 minutes").click();
  await expect.poll(async () => (await server.get("/config/get-config")).minutes).toBe(10);
});
