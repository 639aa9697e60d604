import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  walkToTheChallenge,
} from "../support/browser.ts";
import { Islander } from "../support/islander.ts";
import { Server } from "../support/server.ts";

async function landOnTheIslands(page) {
  await button(page, /Trial Islands/).click();
  await button(page, "Start").click();
  await walkToTheChallenge(page);
}

test("a challenge is won with the keys, signed, and still on the board after a reload", async () => {
  const server = await Server.start();
  const { link } = await server.post("/harbours/guests", { open: ["trials"] });
  const page = await (await devices(server))("laptop", { viewport: { width: 640, height: 400 } });
  await page.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
  await landOnTheIslands(page);
  const records = page.getByRole("region", { name: "Records" }).getByRole("listitem");
  expect(await records.allTextContents()).toEqual(["FOX 0:04.48", "OWL 0:07.00", "BEE 0:10.00"]);

  await page.keyboard.press("e");
  await page.getByText("Run through the gate").waitFor();
  await page.keyboard.down("ArrowUp");
  await button(page, "Enter record").waitFor();
  await page.keyboard.up("ArrowUp");
  await page.keyboard.press("e");
  await page.getByRole("heading", { name: "Your initials" }).waitFor();
  await page.keyboard.type("poo");
  await page.keyboard.press("Enter");
  await page.getByText("Pick other letters.").waitFor();
  await page.keyboard.type("zed");
  await page.keyboard.press("Enter");
  await expect.poll(() => records.first().textContent(), { timeout: 20_000 }).toMatch(/^ZED/);
  const signed = await records.allTextContents();
  expect(signed).toEqual([expect.stringMatching(/^ZED 0:0[34]\./), "FOX 0:04.48", "OWL 0:07.00"]);

  await page.reload();
  await landOnTheIslands(page);
  expect(await records.allTextContents()).toEqual(signed);
  await expectAccessible(page);
  const { drawCalls, triangles } = await page
    .locator("canvas")
    .evaluate(({ dataset }) => ({ ...dataset }));
  expect(Number(drawCalls)).toBeLessThan(100);
  expect(Number(triangles)).toBeLessThan(150_000);
});

test("on a phone the touch stick runs, and a treasure is found and kept", async () => {
  const server = await Server.start();
  const { link } = await server.post("/harbours/guests", { open: ["trials"] });
  const page = await (await devices(server))("phone");
  await page.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
  await button(page, /Trial Islands/).tap();
  await button(page, "Start").tap();
  await page.getByRole("img", { name: "Hats: 0 of 6" }).waitFor();

  // The first treasure is at the end of the jetty, straight behind.
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x: 80, y: 500 }]);
  await touch("touchMove", [{ x: 80, y: 570 }]);
  await page.getByRole("img", { name: "Hats: 1 of 6" }).waitFor();
  await touch("touchEnd", []);
  await expectAccessible(page);

  await page.reload();
  await button(page, /Trial Islands/).tap();
  await button(page, "Start").tap();
  await page.getByRole("img", { name: "Hats: 1 of 6" }).waitFor();
});

test("joining the pipes opens the temple, and the staff's piece behind its door is kept", async () => {
  const server = await Server.start();
  const file = join(server.folder, "share/quizisles/content/trials/level.json");
  const level = JSON.parse(readFileSync(file, "utf8"));
  const { lock, pipework } = level.temple;
  writeFileSync(file, JSON.stringify({ ...level, spawn: { ...lock, z: lock.z + 1 } }));
  const { link } = await server.post("/harbours/guests", { open: ["trials"] });
  const page = await (await devices(server))("laptop", { viewport: { width: 480, height: 560 } });
  const told = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => told.push(JSON.parse(payload))),
  );
  await page.goto(`http://${classroomHost}:${server.port}${new URL(link).pathname}`);
  for (const name of [/Trial Islands/, "Start", "Try the lock"]) await button(page, name).click();
  await page.getByRole("heading", { name: "The temple’s lock" }).waitFor();
  await expectAccessible(page);
  for (const [place, wanted] of Object.entries({
    0: 1,
    1: 2,
    4: 3,
    5: 0,
    6: 2,
    10: 0,
    11: 2,
    15: 0,
  })) {
    const pipe = button(page, new RegExp(`Row ${(place >> 2) + 1}, column ${(place % 4) + 1}`));
    for (let turns = pipework.turns[place]; turns % 4 !== wanted; turns++)
      await pipe.press("Enter");
  }
  await page.getByRole("heading", { name: "The temple’s lock" }).waitFor({ state: "detached" });
  await page.keyboard.down("ArrowUp");
  await page.getByText("The staff’s lost piece").waitFor();

  // The player has one socket, so a second may open only once the page has been told of the find.
  await expect.poll(() => told.findLast(({ type }) => type === "ledger").finds).toContain("staff");
  const token = await page.evaluate(() => localStorage.getItem("quizisles.islander"));
  const { ledger } = (await Islander.inHarbour(server, link, undefined, token)).last;
  expect(ledger.finds).toEqual(["door", "staff"]);
});
