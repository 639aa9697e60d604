import { describe, expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { testLesson } from "../support/lesson.ts";
import { asWindow, oldDevice } from "../support/old-browser.ts";
import { Server } from "../support/server.ts";

describe("without what the oldest browsers lack", () => {
  testLesson(async (server, place) => asWindow(await oldDevice(server, place)));

  test("the stand-in does lack it, and `at` is given back", async () => {
    const server = await Server.start();
    const page = await oldDevice(server);
    await page.goto(server.origin);
    const found = () => [Promise.withResolvers, [].findLast, window.structuredClone, Object.hasOwn];
    expect(await page.evaluate(found)).toEqual([undefined, undefined, undefined, undefined]);
    const at = () => [[1, 2].at(-1), [1].at(1), [1].at(-2), "ab".at(0), Int8Array.of(7).at(-1)];
    expect(await page.evaluate(at)).toEqual([2, undefined, undefined, "a", 7]);
  });
});

test("a browser that is too old gets words on every page, and others do not", async () => {
  const server = await Server.start();
  const page = await (await devices(server))("phone");
  const words = () => page.evaluate(() => getComputedStyle(document.body, "::before").content);
  await page.goto(server.origin);
  expect(await words()).toBe("none");
  await page.route(/\/(join|teacher|stage\/\w+)$/, async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll("aspect-ratio", "never-heard-of");
    await route.fulfill({ contentType: "text/html", body });
  });
  for (const path of ["join", "stage/ABCDEF", "teacher"]) {
    await page.goto(`${server.origin}/${path}`);
    expect(await words()).toMatch(
      path === "teacher" ? /too old.*Safari 15\.4/ : /too old.*Safari 15\+/,
    );
    expect(await page.locator("#root").isVisible()).toBe(false);
  }
});

test("a page that throws in mid-game says so, and loading it again keeps the seat", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together", timeLimit: 300 });
  const page = await joinFromPhone(await devices(server), server, code, "Bo");
  await page.evaluate(() => {
    addEventListener("error", (event) => event.preventDefault());
    Array.prototype.keys = () => {
      throw new Error("Broken on purpose.");
    };
  });
  await server.post(`/rooms/${code}/start`);
  await page.getByRole("heading", { name: "Something went wrong" }).waitFor();
  await button(page, "Load the page again").click();
  await page.locator(".question").waitFor();
  expect((await server.get(`/rooms/${code}/console`)).pupils).toHaveLength(1);
});

test("an isle that does not load blames the Wi-Fi only when a file did not come", async () => {
  const server = await Server.start();
  const { link } = await server.post("/harbours/guests", { open: ["duel"] });
  const open = await devices(server);
  const complaintAfter = async (breakIt) => {
    const page = await open("phone");
    await breakIt(page);
    await page.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
    await button(page, /Spell Duel/).click();
    const complaint = await page.locator(".problem").textContent();
    await expectAccessible(page);
    return complaint;
  };
  const lockedDown = (page) => page.addInitScript(() => delete window.WebAssembly);
  expect(await complaintAfter(lockedDown)).toMatch(/^This browser cannot run/);
  const cutOff = (page) => page.route(/\.wasm$/, (route) => route.fulfill({ status: 502 }));
  expect(await complaintAfter(cutOff)).toMatch(/Check the Wi-Fi/);
});

/** Runs in the page. Like an iPad, it says nothing until it has once been asked to inside a tap. */
function speakLikeAnIPad() {
  const voices = ["en-US", "fr-FR", "es-ES"].map((lang) => ({ lang, localService: true }));
  let allowed = false;
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, lang }) => {
    allowed ||= window.event?.type === "click" && window.event.isTrusted;
    if (allowed && text) window.spoken.push(`${lang}: ${text}`);
  };
}

test("an iPad reads a question aloud unasked, in the question's language", async () => {
  const server = await Server.start();
  const text = "Combien de pattes une araignée a-t-elle ?";
  const questions = [{ kind: "choice", text, choices: ["Huit", "Dix"], correct: ["Huit"] }];
  await server.post("/config/confirm-questions", { title: "Bêtes", questions });
  await server.post("/config/set-config", { numberOfPlayers: 2, pace: "together", timeLimit: 300 });
  const { code } = await server.post("/rooms");
  const open = await devices(server);
  const iPad = async (screen) => {
    const page = await open(screen);
    await page.addInitScript(speakLikeAnIPad);
    return page;
  };
  const page = await joinFromPhone(iPad, server, code, "Bo");
  await Client.join(server, code, "Cy");
  const support = { readAloud: true, moreTime: false, fewerChoices: false, largerText: false };
  await server.order(code, { type: "set-support", seat: 0, support });
  await server.post(`/rooms/${code}/start`);
  await expect.poll(() => page.evaluate(() => window.spoken)).toContain(`fr-FR: ${text}`);
  expect(await page.evaluate(() => window.spoken.join())).not.toContain("en-US");
});
