import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hurry, onWindows, program, Server, scratch } from "../support/server.ts";

function run(line, ...more) {
  return spawnSync(program, [...line.split(" "), ...more], { encoding: "utf8", env: {}, cwd: "/" });
}

function expectRefusal({ status, stdout, stderr }, cause) {
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
}

const simulate = "simulate board --pace turns --json --games 200 --crew 3:0.9:120";

test("simulate prints one JSON value, the same for the same seed, and knowing wins", () => {
  const play = (seed) => JSON.parse(run(`${simulate} --crew 3:0.5:120:tap --seed ${seed}`).stdout);
  const crew = {
    wins: expect.any(Number),
    answers_per_pupil: expect.any(Number),
    answerable_share: expect.any(Number),
    longest_wait_s: expect.any(Number),
    choice_share: expect.any(Number),
    buffs_used_share: expect.any(Number),
    chests_per_round: 0,
    showings_per_form: expect.any(Number),
    most_showings: expect.any(Number),
  };
  const result = play(1);
  expect(result).toEqual({
    games: 200,
    finished: 200,
    hash: expect.any(String),
    boss_beaten: 0,
    boss_moods: {},
    longest_minutes: expect.any(Number),
    earliest_bell_minutes: expect.any(Number),
    crews: [crew, crew],
  });
  expect(result.crews[0].wins + result.crews[1].wins).toBe(200);
  expect(result.crews[0].wins).toBeGreaterThan(150);
  expect(play(1)).toEqual(result);
  expect(play(2).hash).not.toBe(result.hash);
});

test("simulate keeps to the bell, and a pupil who quits answers once a round", () => {
  const { stdout } = run(`${simulate} --crew 3:0.9:120:quit --quiz time-rush --minutes 10`);
  const { longest_minutes, crews } = JSON.parse(stdout);
  expect(longest_minutes).toBeLessThan(11);
  expect(crews[1].answers_per_pupil).toBeLessThan(crews[0].answers_per_pupil / 4);
});

test("simulate falls back from a missing board, and refuses a faulty one or a faulty crew", () => {
  const board = join(scratch(), "board.json");
  const missing = run(`${simulate} --crew 1:1:99 --board`, board);
  expect(missing.stderr).toContain("There is no board at");
  expect(JSON.parse(missing.stdout).finished).toBe(200);
  writeFileSync(board, JSON.stringify({ tiles: [{ x: 3, z: 4, type: "gain" }] }));
  expectRefusal(run(`${simulate} --crew 1:1:99 --board`, board), "x 3, z 4 is a dead end");
  expectRefusal(run(`${simulate} --crew 3:80:120`), "SIZE:ACCURACY:WPM");
  expectRefusal(run(`${simulate} --crew 3:1:120 --mode solo`), "--mode");
  expectRefusal(run(simulate), "2 to 6 crews");
});

test("serve prints both links, refuses a port or folder in use, and stops cleanly", async () => {
  const server = await Server.start();
  expect(server.banner).toContain(`http://localhost:${server.port}/teacher?token=`);
  expect(server.banner).not.toContain(server.secret);
  expect(server.banner).toMatch(new RegExp(`Pupils open:\\s+${server.origin}\n`));
  const serve = "serve --host 127.0.0.1 --port";
  expectRefusal(run(`${serve} ${server.port} --data`, scratch()), "is in use");
  expectRefusal(run(`${serve} 0 --data`, server.data), "already running");
  expect(await server.kill("SIGINT")).toEqual([0, null]);
});

test("start opens the server that is running, and gives way to a port in use", async () => {
  const server = await Server.start();
  const start = `start --host 127.0.0.1 --port ${server.port} --data`;
  const links = [1, 2].map(() => run(start, server.data).stdout.match(/http:\S+/)[0]);
  for (const link of links) {
    expect(link).not.toContain(server.secret);
    const follow = () => fetch(link.replace("localhost", "127.0.0.1"), { redirect: "manual" });
    expect((await follow()).headers.has("set-cookie")).toBe(true);
    expect((await follow()).headers.has("set-cookie")).toBe(false);
  }
  const colleague = await server.addTeacher("Colleague");
  expect((await colleague.request("POST", "/tickets")).status).toBe(403);

  const other = spawn(program, [...start.split(" "), scratch()], { env: {} });
  onTestFinished(() => void other.kill("SIGKILL"));
  const [banner] = await once(other.stdout, "data");
  expect(Number(`${banner}`.match(/localhost:(\d+)/)[1])).not.toBe(server.port);
});

test("the dashboard is told the version, and whether this is WSL", async () => {
  const server = await Server.start(hurry, { env: { WSL_DISTRO_NAME: "Debian" } });
  const version = run("--version").stdout.trim();
  expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  expect(await server.get("/about")).toEqual({ version, system: onWindows ? "windows" : "wsl" });
});

test.skipIf(onWindows)(
  "on a desktop the browser is opened with a link that signs in once",
  async () => {
    const desktop = scratch();
    const opened = join(desktop, "opened");
    writeFileSync(join(desktop, "xdg-open"), `#!/bin/sh\necho "$1" > "${opened}"`, { mode: 0o755 });
    const server = await Server.start(hurry, { env: { DISPLAY: ":0", PATH: desktop } });
    await expect.poll(() => existsSync(opened) && readFileSync(opened, "utf8")).toContain("token=");
    const link = readFileSync(opened, "utf8").trim().replace("localhost", "127.0.0.1");
    expect(link).not.toContain(server.secret);
    const cookie = async () =>
      (await fetch(link, { redirect: "manual" })).headers.get("set-cookie");
    const headers = { Cookie: (await cookie()).split(";")[0] };
    expect((await fetch(`${server.origin}/api/v1/rooms`, { headers })).status).toBe(200);
    expect(await cookie()).toBeNull();
  },
);

test("at the together pace pupils answer most of the time, and knowing beats tapping", () => {
  const line = "simulate board --pace together --minutes 25 --json --games 100 --seed 1";
  const { longest_minutes, crews } = JSON.parse(
    run(`${line} --crew 3:0.7:64 --crew 1:0.7:64:tap`).stdout,
  );
  expect(longest_minutes).toBeLessThan(26);
  expect(crews[0].wins).toBeGreaterThan(95);
  expect(crews[0].answerable_share).toBeGreaterThan(0.7);
  expect(crews[0].answers_per_pupil / longest_minutes).toBeGreaterThan(1.15);
  expect(crews[0].choice_share).toBeGreaterThan(0.85);
  expect(crews[0].buffs_used_share).toBeGreaterThan(0.7);
  expect(crews[0].longest_wait_s).toBeLessThanOrEqual(25);
});
