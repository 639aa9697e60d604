import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

/** Pupils do not reach the server as localhost, where browsers allow more than they will in class. */
export const classroomHost = "classroom.test";

export const screens = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1280, height: 720 } },
};

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-quic",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
    ],
  });
}

/**
 * Starts Chromium and returns a way to open devices, each with storage of its own. The test fails
 * if a page throws, breaks its security policy or asks another server for anything.
 */
export async function devices(server) {
  const browser = await launchChromium();
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const check = (address) => {
    const { protocol, hostname, port } = new URL(address);
    const ours = [classroomHost, "localhost", "127.0.0.1"].includes(hostname);
    if (/^(http|ws)/.test(protocol) && !(ours && port === `${server.port}`)) faults.push(address);
  };
  return async (screen, options = {}) => {
    const context = await browser.newContext({ ...screens[screen], ...options });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => check(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => check(socket.url())));
    return context.newPage();
  };
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  // Colours are measured as they stand, so nothing may be half way through fading in.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  });
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export async function joinFromPhone(open, server, code, name) {
  const page = await open("phone");
  await page.goto(`http://${classroomHost}:${server.port}/join/${code}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the game").click();
  await page.getByRole("heading", { name: "You are in!" }).waitFor();
  return page;
}

/** The flat board leaves the processor to the other pages. */
export const flat =
  (open) =>
  async (...device) => {
    const page = await open(...device);
    await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext() {} }));
    return page;
  };

/** Opens the stage as the teacher does, on a small screen, since the processor draws it. */
export async function openStage(open, server, code, options = {}) {
  const stage = await open("laptop", { viewport: { width: 800, height: 450 }, ...options });
  await stage.goto(server.link);
  await stage.goto(`http://localhost:${server.port}/stage/${code}`);
  return stage;
}

/** Presses the next thing that a controller offers, and returns its kind. It runs in the page. */
export function pressSomething(rightly) {
  const offered = [...document.querySelectorAll("main button:enabled:not([aria-disabled=true])")];
  const asked = document.querySelector(".question, .pair[aria-current=true]");
  const sum = `${Number(asked?.textContent.match(/\d+/)?.[0]) + 100}`;
  const field = asked && document.querySelector("main form input");
  if (field) {
    field.select();
    document.execCommand("insertText", false, rightly ? sum : "0");
    field.form.querySelector("[type=submit]:enabled")?.click();
    return "typed";
  }
  const proposed = document.querySelector(".question ~ .proposal b")?.textContent;
  const key = proposed ? (proposed === sum ? "True" : "False") : sum;
  const choices = offered.filter((each) => each.matches(".choice:not(.paired)"));
  const chosen =
    choices.find((each) => each.textContent.endsWith(` ${key}`) === rightly) ??
    choices[0] ??
    offered.find((each) => {
      const kind = [".route", ".stance"].find((name) => each.matches(name));
      if (kind) return !document.querySelector(`${kind}[aria-pressed=true]`);
      return each.matches(".option, .buzzer, .onward button, .power-card, .spot");
    });
  chosen?.click();
  const kinds = /choice|buzzer|route|stance|power-card|spot|option-[a-z-]+/;
  return chosen && (chosen.className.match(kinds)?.[0] ?? "next");
}

/** Plays on a controller until its game is over, and returns the kinds of thing that it did. */
export async function playToTheEnd(page, right = true, done = new Set()) {
  const pressAndLook = async () => {
    // The game may move on between finding a button and pressing it, so the two are one step.
    done.add(await page.evaluate(pressSomething, right));
    return page.getByRole("heading", { name: "Game over" }).isVisible();
  };
  await expect.poll(pressAndLook, { interval: 150, timeout: 600_000 }).toBe(true);
  return done;
}

/** Walks up to the first challenge on Trial Islands. */
export async function walkToTheChallenge(page) {
  await page.getByRole("img", { name: "Hats: 0 of 6" }).waitFor();
  // A slow frame could carry a held key past it, so the walk is a few steps at a time.
  const arrivedOrStep = async () => {
    if (await button(page, "Start challenge").isVisible()) return true;
    await page.keyboard.press("ArrowUp", { delay: 150 });
    return false;
  };
  await expect.poll(arrivedOrStep, { interval: 400, timeout: 120_000 }).toBe(true);
}
