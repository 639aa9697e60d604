import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "uqr";
import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  playToTheEnd,
} from "../support/browser.ts";
import { png } from "../support/files.ts";
import { secure } from "../support/https.ts";
import { behindNginx } from "../support/nginx.ts";
import { hurry, program, Server, scratch, sums } from "../support/server.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function expectQrOf(page, text) {
  const drawn = await page.getByRole("img", { name: "QR code" }).locator("path").getAttribute("d");
  const { data } = encode(text, { border: 3, ecc: "M" });
  const dark = data.flatMap((row, y) => row.flatMap((square, x) => (square ? [`M${x} ${y}`] : [])));
  expect(drawn.match(/M\d+ \d+/g)).toEqual(dark);
}

test("behind nginx, under a path, a teacher invites another, whose class plays a game", async () => {
  const { server, port, url } = await behindNginx((tuning) => {
    hurry(tuning, 20);
    tuning.board.trophyCosts = tuning.board.together.trophyCosts = [2];
  });
  expect(server.banner).toContain(`${url}/teacher`);
  expect(server.banner).not.toContain("token=");
  const anyDevice = await devices({ port });
  const missed = [];
  const open = async (screen, options) => {
    const page = await anyDevice(screen, { ignoreHTTPSErrors: true, ...options });
    page.context().on("response", (response) => {
      if (response.status() === 404 || !response.url().startsWith(url)) missed.push(response.url());
    });
    return page;
  };

  const first = await open("laptop");
  await first.goto(`${url}/teacher`);
  await first.getByLabel("Password").fill(server.secret);
  await expectAccessible(first);
  await Promise.all([first.waitForEvent("load"), button(first, "Sign in").click()]);
  await link(first, "Admin").click();
  await first.getByLabel("A colleague's name").fill("Art");
  await button(first, "Invite").click();
  const invitation = await first.getByRole("textbox", { name: "Their link" }).inputValue();

  const art = await open("laptop", { viewport: { width: 800, height: 450 } });
  await art.goto(invitation);
  await art.getByLabel("New password").fill("blue otter ladder");
  await expectAccessible(art);
  await button(art, "Open my dashboard").click();
  await art.waitForURL(`${url}/teacher`);
  await link(art, "Admin").click();
  await art.getByRole("heading", { name: "Your account" }).waitFor();
  expect(await art.getByRole("heading", { name: "Backups" }).count()).toBe(0);

  const script = await server.signIn("/session", { name: "Art", password: "blue otter ladder" });
  const picture = { ...(await script.post("/pictures", png)), alt: "Four colours" };
  const questions = sums(12).map((question) => ({ ...question, picture }));
  const { id } = await script.post("/sets", { title: "Sums", questions });
  await script.post("/config/choose-set", { id });
  await script.post("/config/set-config", { numberOfPlayers: 2 });
  const { code } = await script.post("/rooms");
  await link(art, "Library").click();
  await button(art, /^Share/).click();
  await art.getByText("Shared with your colleagues").waitFor();
  await first.goto(`${url}/teacher/library`);
  await first.getByText("Shared by").waitFor();

  await art.goto(`${url}/stage/${code}`);
  await expectQrOf(art, `${url}/join/${code}`);
  await art.getByText(`${classroomHost}:${port}/quiz`).first().waitFor();
  const phone = await open("phone");
  await phone.goto(url);
  await phone.getByLabel("Room code").fill(code);
  await phone.keyboard.press("Enter");
  await phone.getByLabel("Your name").fill("Bo");
  await button(phone, "Join the game").click();
  await phone.getByRole("heading", { name: "You are in!" }).waitFor();
  expect(phone.url()).toBe(`${url}/join/${code}`);
  await phone.reload();
  await button(art, "Start").click();
  await expect
    .poll(() => phone.getByAltText("Four colours").evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  await playToTheEnd(phone);

  await art.goto(`${url}/teacher/rooms/${code}`);
  await art.getByText("Bo").first().waitFor();
  await art.goto(`${url}/teacher/school`);
  await button(art, "Sign out").click();
  await button(art, "Sign in").waitFor();
  expect(missed).toEqual([]);
});

test("nginx lets nobody pass for the teacher's own computer", async () => {
  const { server, port, ca } = await behindNginx(hurry);
  const ask = async (path, headers) =>
    (await secure({ port }, `/quiz${path}`, { ca, name: classroomHost, headers })).status;
  const claims = { Host: "localhost", "X-Forwarded-For": "127.0.0.1" };
  expect([await ask("/api/v1/rooms", claims), await ask("/metrics", claims)]).toEqual([401, 401]);
  expect(await ask("/metrics", { Authorization: `Bearer ${server.secret}` })).toBe(200);
});

const hasSystemd = !spawnSync("systemd-analyze", ["--version"]).error;

test.runIf(hasSystemd)("systemd accepts the unit, and the program accepts its options", () => {
  const unit = readFileSync("deploy/quizisles.service", "utf8");
  const file = join(scratch(), "quizisles.service");
  writeFileSync(file, unit.replace("/opt/quizisles/bin/quizisles", `"${program}"`));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8" });
  expect([status, stderr.includes("quizisles.service")]).toEqual([0, false]);
  const help = spawnSync(program, ["serve", "--help"], { encoding: "utf8" }).stdout;
  for (const option of unit.slice(unit.indexOf("ExecStart")).match(/--[a-z-]+/g))
    expect(help).toContain(option);
});

test("a teacher backs up, downloads, and restores from the dashboard", async () => {
  const server = await Server.start();
  await server.post("/classes", { name: "Otters", names: "Bo" });
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  await link(page, "Admin").click();
  await button(page, "Back up now").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download").click(),
  ]);
  await expectAccessible(page);
  await button(page, "Erase").click();
  await button(page.getByRole("dialog"), "Erase").click();
  await page.getByText("The backup is erased.").waitFor();
  await server.call("DELETE", "/classes/1");

  await page.locator("input[type=file]").setInputFiles(await download.path());
  await button(page, "Restore").click();
  await button(page.getByRole("dialog"), "Restore").click();
  await page.getByText("Before a restore").waitFor();
  await link(page, "Classes").click();
  await page.getByText("Otters").waitFor();
});
