import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
} from "../support/browser.ts";
import { keyOf, Server } from "../support/server.ts";
import { emulateXr, point, pullTrigger } from "../support/xr.ts";

const head = [0.5, 1.35, 0.2];
const desk = [0.3, 0.75, -0.5];
const wall = [0.5, 1.6, 1.4];
const small = { viewport: { width: 480, height: 480 }, ignoreHTTPSErrors: true };

/** The board's model, in the room's own coordinates. */
function modelIn(page) {
  return page.evaluate(() => {
    const [model] = window.scenes.at(-1).children;
    const { visible, position, rotation, scale } = model;
    const land = model.getObjectByProperty("castShadow", true).geometry;
    land.computeBoundingBox();
    const metres = (land.boundingBox.max.x - land.boundingBox.min.x) * scale.x;
    const at = position.toArray().map((value, axis) => value + window.localZero[axis]);
    return { visible, at, turn: rotation.y, metres };
  });
}

/** The emulator's local space begins wherever the head is as the session starts. */
function noteOrigin(page) {
  return page.evaluate(() => {
    window.localZero = [...device.position.vec3];
  });
}

test("a phone crosses to HTTPS with its seat, puts the board on a desk and plays on", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together", timeLimit: 300 });
  const open = await devices(server);
  const phone = await joinFromPhone(
    () => open("phone", { ignoreHTTPSErrors: true }),
    server,
    code,
    "Bo",
  );
  await emulateXr(phone, { phone: true });
  await button(phone, "Board on my desk").click();
  await button(phone, "Use AR").click();
  await phone.getByText("Your browser will warn").waitFor();
  await expectAccessible(phone);
  await button(phone, "Go on").click();
  await phone.waitForURL(`https://${classroomHost}:${server.port}/join/${code}`);
  await phone.getByRole("heading", { name: "You are in!" }).waitFor();
  await noteOrigin(phone);
  const useAr = button(phone, "Use AR");
  await useAr.or(button(phone, "Leave AR")).waitFor();
  if (await useAr.isVisible()) await useAr.click();
  await button(phone, "Leave AR").waitFor();

  await point(phone, "head", head, wall);
  await pullTrigger(phone);
  await phone.getByText("Point at your desk").waitFor();
  expect((await modelIn(phone)).visible).toBe(false);

  await point(phone, "head", head, desk);
  await phone.getByText("Tap to put the board").waitFor();
  await pullTrigger(phone);
  const placed = await modelIn(phone);
  expect(placed).toMatchObject({
    visible: true,
    at: desk.map((value) => expect.closeTo(value, 1)),
  });
  expect(placed.turn).toBeCloseTo(Math.atan2(head[0] - desk[0], head[2] - desk[2]), 1);
  expect(placed.metres).toBeGreaterThan(0.5);
  expect(placed.metres).toBeLessThan(0.75);

  const tests = await phone.evaluate(() => window.hitTests);
  await point(phone, "head", head, [-0.4, 0.75, -0.45]);
  await pullTrigger(phone);
  expect(await phone.evaluate(() => window.hitTests)).toBe(tests);
  expect(await modelIn(phone)).toEqual(placed);
  await button(phone, "Place it again").click();
  await phone.getByText("Tap to put the board").waitFor();
  await pullTrigger(phone);
  expect((await modelIn(phone)).at[0]).toBeCloseTo(-0.4, 1);

  await server.post(`/rooms/${code}/start`);
  const key = keyOf(await phone.locator(".question").textContent());
  await phone.locator("button.choice:enabled", { hasText: key }).click();
  await expect
    .poll(async () => (await server.get(`/rooms/${code}/report`)).pupils)
    .toMatchObject([{ name: "Bo", first: { right: 1 } }]);
  await button(phone, "Leave AR").click();
  await expect.poll(() => phone.evaluate(() => Boolean(device.activeSession))).toBe(false);
});

test("in a headset one press begins AR, and a question is answered by pointing", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together", timeLimit: 300 });
  const headset = await (await devices(server))("laptop", small);
  await emulateXr(headset);
  await headset.goto(`https://${classroomHost}:${server.port}/join/${code}`);
  await headset.getByLabel("Your name").fill("Bo");
  await button(headset, "Join the game").click();
  await noteOrigin(headset);
  await button(headset, "Board on my desk").click();
  await button(headset, "Leave AR").or(button(headset, "Use AR")).waitFor();
  await headset.evaluate(() => document.querySelector(".pocket-bar .good")?.click());
  await button(headset, "Leave AR").waitFor();
  await point(headset, "hand", head, [0.5, 0, 0.19]);
  await point(headset, "head", head, desk);
  await pullTrigger(headset);
  expect((await modelIn(headset)).visible).toBe(true);

  await server.post(`/rooms/${code}/start`);
  await headset.locator("button.choice:enabled").first().waitFor();
  await point(headset, "head", head, [0.3, 1, -0.6]);
  // The last choice is at the foot of the panel.
  const spot = await headset.evaluate(() => {
    const panel = [];
    window.scenes.at(-1).traverse((each) => each.material?.map && panel.push(each));
    const at = panel[0].localToWorld(panel[0].position.clone().set(0, 0.045, 0));
    return at.toArray().map((value, axis) => value + window.localZero[axis]);
  });
  const last = (await headset.locator("button.choice").last().textContent()).split(" ").at(-1);
  await point(headset, "hand", [0.6, 1.1, 0], spot);
  // A pull does nothing until the panel has been painted with the question.
  const pullAndLook = async () => {
    await pullTrigger(headset);
    return (await server.request("GET", `/rooms/${code}/answers.csv`)).text();
  };
  await expect.poll(pullAndLook).toContain(`?","${last}"`);
});

test("without WebXR the same button opens a board to turn by touch", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ boardNumber: 2 });
  const phone = await (await devices(server))("phone", {
    ignoreHTTPSErrors: true,
    reducedMotion: "reduce",
  });
  await phone.goto(`https://${classroomHost}:${server.port}/join/${code}`);
  await phone.getByLabel("Your name").fill("Bo");
  await button(phone, "Join the game").click();
  await button(phone, "Board on my desk").click();
  await phone.getByText("Drag to turn it").waitFor();
  expect(await button(phone, "Use AR").count()).toBe(0);
  const canvas = phone.locator("canvas[data-triangles]");
  await canvas.waitFor();
  await expectAccessible(phone);
  const before = await canvas.screenshot();
  const touch = await phone.context().newCDPSession(phone);
  const { x, y } = await canvas.boundingBox();
  for (const [type, across] of [
    ["touchStart", 100],
    ["touchMove", 130],
    ["touchMove", 170],
    ["touchEnd"],
  ]) {
    const touchPoints = across ? [{ x: x + across, y: y + 100 }] : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(async () => (await canvas.screenshot()).equals(before)).toBe(false);
  await server.post(`/rooms/${code}/start`);
  await phone.locator(".question").waitFor();
  expect(await canvas.isVisible()).toBe(false);
});

test("the teacher pairs a phone, which becomes the game's console", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  const open = await devices(server);
  const laptop = await open("laptop");
  await laptop.goto(server.link);
  await laptop.getByRole("link", { name: "Pair your phone" }).click();
  await laptop.getByText("Your browser will warn").waitFor();
  await expectAccessible(laptop);
  const phone = await open("phone", { ignoreHTTPSErrors: true });
  await phone.goto(await laptop.getByText(/^https:/).textContent());
  const shown = await phone.locator(".pairing-code").textContent();
  await expectAccessible(phone);
  await laptop.getByLabel("Code on the phone").fill(shown);
  await button(laptop, "Pair this phone").click();
  await phone.waitForURL(`**/teacher/rooms/${code}`);
  await button(phone, "Start the game").click();
  await button(phone, "Pause").click();
  await button(phone, "Resume").waitFor();
  await expectAccessible(phone);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await button(laptop, "Forget every paired phone").click();
  await laptop.getByText("No phone is paired now.").waitFor();
  await phone.reload();
  await phone.getByRole("heading", { name: "Sign in" }).waitFor();
});
