import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
} from "../support/browser.ts";
import { png } from "../support/files.ts";
import { Server, sums } from "../support/server.ts";

async function dashboard(server, open, path) {
  const page = await open("laptop");
  await page.goto(server.link);
  await page.goto(new URL(`/teacher/${path}`, server.link).href);
  return page;
}

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const saved = (page) => page.getByText("All changes are saved").waitFor();
const stored = async (server, id) =>
  (await server.get(`/sets/${id}`)).set.entries.map(({ question }) => question);

test("a set is written by keyboard, and loses nothing to a reload, an outage or a second tab", async () => {
  const server = await Server.start();
  const page = await dashboard(server, await devices(server), "library");
  await button(page, "New set").click();
  await box(page, "Question").focus();
  await page.keyboard.type("Which is <b>blue</b>?\nGrass\nSky");
  await page.keyboard.press("Alt+2");
  await page.keyboard.press("Control+Enter");
  await page.keyboard.type("Half done");
  await page.reload();
  await page.getByText("left out of games until it is finished").waitFor();
  expect(await box(page, "Question").inputValue()).toBe("Half done");
  expect(await stored(server, 1)).toMatchObject([
    { text: "Which is <b>blue</b>?", correct: ["Sky"] },
    {},
  ]);
  await expectAccessible(page);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await box(other, "Question").waitFor();
  await server.kill();
  await box(page, "Question").fill("From the first tab");
  await box(other, "Question").fill("From the second tab");
  await other.getByText("Not saved yet").waitFor();
  await other.close();
  await server.launch();
  await saved(page);
  await page.reload();
  await page.getByText("Question 2 of 3").waitFor();
  expect(
    (await stored(server, 1))
      .map(({ text }) => text)
      .slice(1)
      .sort(),
  ).toEqual(["From the first tab", "From the second tab"]);

  await page.getByRole("main").getByRole("link", { name: "Library" }).click();
  await button(page, "Delete: Untitled set").click();
  await button(page, "Undo").click();
  await page.getByRole("searchbox").fill("second tab");
  await page.getByText("1 question · 2 unfinished").waitFor();
  await expectAccessible(page);
});

test("pasted rows are asked about, mapped, given a picture, printed and exported", async () => {
  const server = await Server.start();
  const page = await dashboard(server, await devices(server), "library/import");
  await page
    .getByLabel("Or paste questions")
    .fill("Sky \\(x^2\\)?\tred\tblue\ttan\t1\nSea?\tred\ttan\tblue\t2\nOdd?\ta\tb\tc\t9");
  await button(page, "Read what I pasted").click();
  await page.getByText("This table is unclear").waitFor();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "A number: 0 is the first" }).click();
  await page.getByText('row 3 ("Odd?")').waitFor();
  await button(page, "Add 2 questions to the library").click();

  await page
    .getByLabel("Add a picture")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: png });
  await page.getByLabel("Describe the picture").fill("A red square");
  await button(page, "Print or export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Quiz Isles file" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("Pasted questions.json");
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).questions).toMatchObject([
    {
      correct: ["blue"],
      picture: { alt: "A red square", data: expect.stringContaining("image/jpeg") },
    },
    { correct: ["blue"] },
  ]);
  await page.getByRole("link", { name: "Worksheet" }).click();
  await page.locator(".worksheet .katex").waitFor();
  const letter = await page
    .locator(".worksheet ul li", { hasText: "blue" })
    .first()
    .locator("b")
    .innerText();
  expect(await page.locator(".answer-key li").first().innerText()).toContain(`${letter}. blue`);
  await expectAccessible(page);
});

const picture = { alt: "A red square", data: `data:image/png;base64,${png.toString("base64")}` };
const fiveKinds = [
  {
    kind: "choice",
    text: "Pick \\(\\frac{1}{2}\\) <img src=x>",
    choices: ["half", "third"],
    correct: ["half"],
    picture,
  },
  {
    kind: "multi",
    text: "Tick the even",
    choices: ["two", "three", "four"],
    correct: ["two", "four"],
  },
  {
    kind: "true-false",
    text: "Ice is cold \\(\\href{javascript:alert(1)}{x}\\)",
    correct: ["True"],
  },
  { kind: "text", text: "Name a drink", correct: ["café"] },
  { kind: "number", text: "Guess pi", correct: ["3.14"], tolerance: "0.05" },
];

test.each(["turns", "together"])(
  "all five kinds, maths and a picture are played at the %s pace",
  async (pace) => {
    const server = await Server.start();
    await server.post("/config/confirm-questions", fiveKinds);
    await server.post("/config/set-config", { pace, quizMode: "TIME_RUSH", timeLimit: 120 });
    const { code } = await server.post("/rooms");
    const phone = await joinFromPhone(await devices(server), server, code, "Bo");
    await server.post(`/rooms/${code}/start`);
    const press = (name) => phone.locator("button.choice", { hasText: name }).click();
    const send = async (typed) => {
      if (typed) await phone.getByRole("textbox").fill(typed);
      await button(phone, "Send answer").click();
    };
    const ways = {
      async Pick() {
        await phone.locator(".question .katex .mfrac").first().waitFor();
        expect(await phone.locator(".question").innerText()).toContain("<img src=x>");
        await expect
          .poll(() => phone.getByAltText("A red square").evaluate((image) => image.naturalWidth))
          .toBeGreaterThan(0);
        await expectAccessible(phone);
        await press("half");
      },
      async Tick() {
        await press("two");
        await press("four");
        await send();
      },
      async Ice() {
        await phone.locator(".question .katex").waitFor();
        expect(await phone.locator(".question a").count()).toBe(0);
        await press("True");
      },
      Name: () => send("CAFÉ"),
      Guess: () => send("3,1"),
    };
    while (Object.keys(ways).length > 0) {
      const asked = phone.locator(".question", {
        hasText: new RegExp(`^(${Object.keys(ways).join("|")})`),
      });
      const [word] = (await asked.textContent()).split(" ");
      await ways[word]();
      delete ways[word];
    }
    await expect
      .poll(async () =>
        (await server.get(`/rooms/${code}/report`)).answers.map(({ right }) => right),
      )
      .toEqual(Array(5).fill(true));
  },
);

test("a pupil practises by a link, and the teacher sees it and revokes it", async () => {
  const server = await Server.start();
  const open = await devices(server);
  const { id } = await server.post("/sets", { title: "Sums", questions: sums(20) });
  const page = await dashboard(server, open, `library/${id}`);
  await button(page, "Practice link").click();
  await page.getByRole("switch", { name: "Let pupils practise" }).click();
  await page.getByText("the link works nowhere else").waitFor();
  const link = new URL(await box(page, "Practice link").inputValue());

  const phone = await open("phone");
  await phone.goto(`http://${classroomHost}:${server.port}${link.pathname}`);
  await button(phone, "Start").click();
  await phone.getByLabel("Your name").fill("Bo");
  await button(phone, "Join the game").click();
  await phone.locator("button.choice").first().click();
  await page.getByRole("link", { name: "Bo" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("switch", { name: "Let pupils practise" }).click();
  await button(phone, "Practise again").click();
  await phone.getByText("This practice link is not in use").waitFor();
  await expectAccessible(phone);
});

test("a board is drawn, shows its faults and its fairness, and is played on", async () => {
  const server = await Server.start();
  const page = await dashboard(server, await devices(server), "lesson/settings");
  await page.getByText("More options").click();
  await page.getByRole("link", { name: "Draw a board of your own" }).click();
  const canvas = page.getByRole("application");
  const spot = (x, z) =>
    canvas.evaluate(
      (svg, at) => {
        const point = new DOMPoint(at.x, -at.z).matrixTransform(svg.getScreenCTM());
        return [point.x, point.y];
      },
      { x, z },
    );
  await page.mouse.move(...(await spot(2, 4)));
  await page.mouse.down();
  for (const corner of [
    [8, 4],
    [8, 8],
    [2, 8],
    [2, 5],
  ])
    await page.mouse.move(...(await spot(...corner)));
  await page.mouse.up();
  await page.getByText("The tile at x 2, z 5 is a dead end").waitFor();
  expect(await button(page, "Save and use this board").isDisabled()).toBe(true);
  await canvas.press("Shift+ArrowDown");
  await page.getByRole("radio", { name: "Home" }).click();
  await canvas.press(" ");
  await page.mouse.click(...(await spot(8, 8)));
  await page.reload();
  await page.getByText("With no end time, a game lasts about").waitFor();
  expect(await page.locator(".home-shares li").count()).toBe(2);
  await expectAccessible(page);
  await button(page, "Save and use this board").click();
  await page.getByRole("radio", { name: "My island", checked: true }).waitFor();
  expect(await server.get("/config/get-config")).toMatchObject({
    boardNumber: 4,
    numberOfPlayers: 2,
  });
  expect((await server.get("/boards")).boards.at(-1).board.tiles).toHaveLength(20);
});
