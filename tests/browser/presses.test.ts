import { expect, test } from "vitest";
import { button, classroomHost, devices, joinFromPhone } from "../support/browser.ts";
import { Server, sums } from "../support/server.ts";

const typed = (number) => ({ kind: "text", text: `Name word ${number}`, correct: ["island"] });
const several = (number) => ({
  kind: "multi",
  text: `Which of list ${number} are even?`,
  choices: ["2", "3", "4", "5"],
  correct: ["2", "4"],
});

async function roomOf(question, config) {
  const server = await Server.start();
  const questions = Array.from({ length: 40 }, (_, number) => question(number));
  await server.post("/config/confirm-questions", questions);
  await server.post("/config/set-config", { numberOfPlayers: 2, timeLimit: 120, ...config });
  const { code } = await server.post("/rooms");
  const order = (name) => server.post(`/rooms/${code}/${name}`);
  return { server, code, order, open: await devices(server) };
}

/** A page of the teacher's. The flat board leaves the processor to the test. */
async function teacherAt(open, server, path) {
  const page = await open("laptop");
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext() {} }));
  await page.goto(server.link);
  await page.goto(`http://localhost:${server.port}${path}`);
  return page;
}

/** Counts the clicks that get as far as the page's controls. */
async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => window.clicks++, true);
  });
  return () => page.evaluate(() => window.clicks);
}

/** Input with times of its own, so that a busy machine cannot make two presses of a double one. */
async function twice(page, apartMs, send) {
  const session = await page.context().newCDPSession(page);
  const now = Date.now();
  for (const at of [now, now + apartMs]) await send(session, at / 1000);
}

async function doubleTap(page, target, apartMs = 150) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await twice(page, apartMs, async (session, timestamp) => {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  });
}

function doubleKey(page, key, text, apartMs) {
  const windowsVirtualKeyCode = text.toUpperCase().charCodeAt(0);
  return twice(page, apartMs, async (session, timestamp) => {
    const press = { key, windowsVirtualKeyCode, timestamp };
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", text, ...press });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...press });
  });
}

async function pauseAndResume(page, order, gone) {
  await order("pause");
  await gone.waitFor({ state: "detached" });
  await order("resume");
  await gone.waitFor();
  await page.reload();
  await gone.waitFor();
}

test("in the library a double click acts once, and moves and selects as ever", async () => {
  const server = await Server.start();
  const { id } = await server.post("/sets", { title: "Sums", questions: sums(6) });
  const page = await teacherAt(await devices(server), server, `/teacher/library/${id}`);
  const place = page.locator(".question-form h2");
  await page.locator("button:has(.lucide-trash-2)").last().dblclick();
  expect(await place.textContent()).toMatch(/1 of 5/);
  await page.locator("button:has(.lucide-arrow-down)").dblclick();
  expect(await place.textContent()).toMatch(/3 of 5/);
  const text = page.locator(".question-form [name=text]");
  await text.dblclick({ position: { x: 25, y: 20 } });
  expect(await text.evaluate((box) => box.selectionEnd - box.selectionStart)).toBeGreaterThan(3);
  for (let held = 0; held < 4; held++) {
    await page.keyboard.down("Control");
    await page.keyboard.down("Enter");
    if (held === 0) await place.getByText("4 of 6").waitFor();
  }
  expect(await place.textContent()).toMatch(/4 of 6/);
});

test("a second press while the server is slow makes no second set", async () => {
  const server = await Server.start();
  const page = await teacherAt(await devices(server), server, "/teacher/library");
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/api/v1/sets", async (route) => {
    if (route.request().method() === "POST") await released;
    await route.continue();
  });
  await button(page, "New set").dblclick();
  await button(page, "New set").click({ force: true });
  release();
  await page.waitForURL(/library\/./);
  expect((await server.get("/sets")).sets.filter(({ own }) => own)).toHaveLength(1);
});

test("Pause, Skip and End take one press, by mouse or by key", async () => {
  const { server, code, order, open } = await roomOf(typed, { oneScreen: true });
  await order("start");
  for (const path of [`/teacher/rooms/${code}`, `/stage/${code}`]) {
    const page = await teacherAt(open, server, path);
    const clicks = await countClicks(page);
    await button(page, "Pause").dblclick();
    await button(page, "Resume").focus();
    await doubleKey(page, "Enter", "\r", 120);
    await button(page, "Pause").focus();
    await doubleKey(page, " ", " ", 20);
    await button(page, "Resume").focus();
    for (let held = 0; held < 4; held++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await button(page, "Pause").waitFor();
    await button(page, /^Skip/).dblclick();
    await button(page, /^End/).dblclick();
    expect(await clicks()).toBe(6);
    await page.close();
  }
  expect((await server.get("/rooms")).rooms[0].status).toBe("playing");
});

test("a double tap picks once and steps twice, and Enter sends the picks", async () => {
  const { server, code, order, open } = await roomOf(several, { quizMode: "TIME_RUSH" });
  const pupil = await joinFromPhone(open, server, code, "Bo");
  const clicks = await countClicks(pupil);
  await doubleTap(pupil, button(pupil, "Next hat"));
  await expect.poll(clicks).toBe(2);
  await order("start");
  const choice = (text) => button(pupil, new RegExp(`^[A-D] ${text}$`));
  await doubleTap(pupil, choice(2));
  await choice(4).tap();
  const picked = pupil.locator(".choice[aria-pressed=true]");
  await expect.poll(() => picked.count()).toBe(2);
  await pauseAndResume(pupil, order, choice(2));
  expect(await picked.count()).toBe(2);
  await choice(3).click();
  await choice(3).click();
  await pupil.keyboard.press("Enter");
  await pupil.getByText("2 of 5").waitFor();
  expect(await picked.count()).toBe(0);
  const answers = async () => (await server.get(`/rooms/${code}/report`)).answers;
  await expect.poll(answers).toMatchObject([{ right: true }]);
});

test.each(["turns", "together"])("a half-typed answer is kept at the %s pace", async (pace) => {
  const { server, code, order, open } = await roomOf(typed, { pace, quizMode: "TIME_RUSH" });
  const pupil = await joinFromPhone(open, server, code, "Bo");
  await order("start");
  const field = pupil.getByLabel("Your answer");
  await field.fill("isl");
  await pauseAndResume(pupil, order, field);
  expect(await field.inputValue()).toBe("isl");
  await server.kill();
  await server.launch();
  await pauseAndResume(pupil, order, field);
  const question = await pupil.locator(".question").textContent();
  await pupil.keyboard.type("and");
  expect(await field.inputValue()).toBe("island");
  await pupil.keyboard.press("Enter");
  await pupil.locator(".question", { hasNotText: new RegExp(`${question}$`) }).waitFor();
  expect(await field.inputValue()).toBe("");
});

test("an Enter that is held sends a typed answer, and goes no further", async () => {
  const { server, code, order, open } = await roomOf(typed, { quizMode: "TIME_RUSH" });
  const pupil = await joinFromPhone(open, server, code, "Bo");
  await order("start");
  await pupil.getByLabel("Your answer").fill("island");
  await pupil.keyboard.down("Enter");
  await pupil.getByText("2 of 5").waitFor();
  const heard = await pupil.evaluateHandle(() => {
    const keys = [];
    document.addEventListener("keydown", ({ key }) => keys.push(key));
    return keys;
  });
  await pupil.keyboard.down("Enter");
  await pupil.keyboard.up("Enter");
  await pupil.keyboard.type("all");
  expect(await heard.jsonValue()).toEqual(["a", "l", "l"]);
});

test("the next pupil in a tab does not find the last one's half-typed answer", async () => {
  const { server, code, order, open } = await roomOf(typed, { pace: "turns" });
  await joinFromPhone(open, server, code, "Cy");
  await joinFromPhone(open, server, code, "Di");
  const pupil = await joinFromPhone(open, server, code, "Bo");
  await order("start");
  const field = pupil.getByLabel("Your answer");
  await field.fill("secret");
  await pupil.evaluate(() => {
    for (const store of [localStorage, sessionStorage]) store.removeItem("quizisles.seat");
  });
  await pupil.reload();
  await pupil.getByLabel("Your name").fill("Al");
  await button(pupil, "Join the game").click();
  expect(await field.inputValue()).toBe("");
});

test("in one-screen play each crew's half-typed answer is kept", async () => {
  const { server, code, order, open } = await roomOf(typed, { oneScreen: true });
  await order("start");
  const stage = await teacherAt(open, server, `/stage/${code}`);
  const fields = stage.locator(".pads input");
  await fields.first().fill("isl");
  await fields.last().fill("cont");
  await pauseAndResume(stage, order, fields.first());
  expect(await fields.evaluateAll((all) => all.map(({ value }) => value))).toEqual(["isl", "cont"]);
});

test("a pupil with a long name joins again, and a banned one has a way on", async () => {
  const { server, code, open } = await roomOf(typed, {});
  const name = "Maximiliana Rosamund";
  await joinFromPhone(open, server, code, name);
  const pupil = await joinFromPhone(open, server, code, name);
  const stand = (standing) => server.order(code, { type: "set-standing", seats: [1], standing });
  const comeBack = async () => {
    await stand("removed");
    await button(pupil, "Join again").click();
    await pupil.getByRole("heading", { name: "You are in!" }).waitFor();
    return (await server.get(`/rooms/${code}/console`)).pupils[1].name;
  };
  expect(await comeBack()).toBe(`${name} 2`);
  await server.order(code, { type: "rename", seat: 1, name: "Alexandria Montgomery-Fitzwilliam" });
  expect(await comeBack()).toBe("Alexandria Montgomery-Fitzwilliam");
  await stand("banned");
  await button(pupil, "Join another game").click();
  await pupil.getByLabel("Room code").waitFor();
});

test("in practice, the next pupil on a device gets a game of their own", async () => {
  const server = await Server.start((tuning) => {
    tuning.defaults.explain = false;
    tuning.together.sprintPercent = 10;
  });
  const { id } = await server.post("/sets", { title: "Sums", questions: sums(30) });
  const { link } = await server.post(`/sets/${id}/practice`);
  const pupil = await (await devices(server))("phone");
  await pupil.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
  const begin = async (name) => {
    await button(pupil, "Start").click();
    await pupil.getByLabel("Your name").fill(name);
    await button(pupil, "Join the game").click();
    await pupil.locator("button.choice").first().click();
  };
  await begin("Bo");
  const notBo = button(pupil, /^Not .Bo/);
  await expect
    .poll(
      () =>
        pupil.evaluate(() => {
          const notMe = document.querySelector(".pastimes .link:enabled");
          (
            notMe ??
            document.querySelector("main .button:enabled:is(.choice, .go, .route, .stance)")
          )?.click();
          return Boolean(notMe);
        }),
      { timeout: 120_000 },
    )
    .toBe(true);
  await button(pupil, /^Carry on as/).waitFor();
  expect(await notBo.count()).toBe(0);
  await button(pupil, "Practise on your own").click();
  await begin("Al");
  const { games } = await server.get(`/sets/${id}/practice`);
  expect(games.map(({ name }) => name).sort()).toEqual(["Al", "Bo"]);
});

test("no letter of a code is drawn into its neighbour", async () => {
  const { server, code, open } = await roomOf(typed, {});
  const overlap = (element) => {
    const width = (text) => {
      const span = Object.assign(document.createElement("span"), { textContent: text });
      span.style.position = "absolute";
      element.append(span);
      return span.getBoundingClientRect().width;
    };
    return width("Q") + 2 * width("V") - width("QVV");
  };
  for (const path of [`/teacher/rooms/${code}`, `/stage/${code}`]) {
    const page = await teacherAt(open, server, path);
    const shown = page.locator(".code, .room-code").first();
    await shown.waitFor();
    await page.evaluate(() => document.fonts.ready);
    expect(await shown.evaluate(overlap)).toBeLessThan(1);
  }
});
