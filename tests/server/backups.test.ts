import { execFile } from "node:child_process";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { expectPrivate, program, Server, scratch } from "../support/server.ts";

const command = (server, ...words) =>
  promisify(execFile)(program, [...words, "--data", server.data]);

async function underWay() {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together", timeLimit: 300 });
  const pupil = await Client.join(server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.sprint);
  const answer = async () => expect((await pupil.move(pupil.cardMove())).type).toBe("ack");
  const stored = async () => (await server.get(`/rooms/${code}/report`)).answers.length;
  await answer();
  return { server, code, pupil, answer, stored };
}

const ways = {
  "the dashboard": {
    backUp: async (server) => (await server.post("/backups")).backups[0].name,
    restore: (server, name) => server.post(`/backups/${name}/restore`),
  },
  "a download and an upload": {
    async backUp(server) {
      const [{ name }] = (await server.post("/backups")).backups;
      const bytes = await (await server.request("GET", `/backups/${name}`)).arrayBuffer();
      await server.call("DELETE", `/backups/${name}`);
      return Buffer.from(bytes);
    },
    async restore(server, bytes) {
      const [{ name }] = (await server.post("/backup-file", bytes)).backups;
      await server.post(`/backups/${name}/restore`);
    },
  },
  "the command line": {
    async backUp(server) {
      const file = join(scratch(), "Friday's backup.db");
      await command(server, "backup", file);
      expectPrivate(file);
      await expect(command(server, "backup", file)).rejects.toThrow("is there already");
      return file;
    },
    restore: (server, file) => command(server, "restore", file),
  },
};

test.each(Object.keys(ways))("backup and restore work in mid-game, by %s", async (way) => {
  const { server, code, pupil, answer, stored } = await underWay();
  const backup = await ways[way].backUp(server);
  await answer();
  await server.post("/classes", { name: "Otters", names: "Bo" });
  await server.post("/config/set-config", { minutes: 7 });

  await ways[way].restore(server, backup);
  expect(await stored()).toBe(1);
  expect((await server.get("/classes")).classes).toEqual([]);
  expect((await server.get("/config/get-config")).minutes).not.toBe(7);
  await expect.poll(() => pupil.socket.readyState).toBe(WebSocket.CLOSED);
  await pupil.open();
  await server.post(`/rooms/${code}/resume`);
  await pupil.until((view) => view.sprint);
  await answer();
  await answer();
  expect(await stored()).toBe(3);

  const replaced = (await server.get("/backups")).backups.find(({ cause }) => cause === "restore");
  await server.post(`/backups/${replaced.name}/restore`);
  expect(await stored()).toBe(2);
  expect((await server.get("/classes")).classes).toHaveLength(1);
});

test("with the server stopped, a backup replaces a database that no longer opens", async () => {
  const { server, stored } = await underWay();
  const file = join(scratch(), "backup.db");
  await server.kill();
  await command(server, "backup", file);
  writeFileSync(join(server.data, "quizisles.db"), "x".repeat(9000));
  await command(server, "restore", file);
  await server.launch();
  expect(await stored()).toBe(1);
});

test("a backup in an older format is upgraded as it is restored", async () => {
  const server = await Server.start();
  await command(server, "restore", "tests/stored/format-1.db");
  expect((await server.get("/rooms")).rooms).toHaveLength(36);
});

test("what is not a whole backup is refused, and the game plays on", async () => {
  const { server, answer, stored } = await underWay();
  const whole = readFileSync("tests/stored/format-1.db");
  for (const bytes of [Buffer.from(""), Buffer.from("name,score"), whole.subarray(0, 90_000)]) {
    const file = join(scratch(), "backup.db");
    writeFileSync(file, bytes);
    await expect(server.post("/backup-file", bytes)).rejects.toThrow(/400 .*cannot be restored/);
    await expect(command(server, "restore", file)).rejects.toThrow("cannot be restored");
  }
  await expect(server.post("/backups/..%2Fquizisles.db/restore")).rejects.toThrow("404");
  await answer();
  expect(await stored()).toBe(2);
  expect(readdirSync(join(server.data, "backups"))).toEqual([]);
});

test("backups in the data folder are erased after thirty days", async () => {
  const server = await Server.start();
  await server.post("/backups");
  const { backups } = await server.post("/backups");
  [29, 31].forEach((days, place) => {
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(join(server.data, "backups", backups[place].name), then, then);
  });
  await server.kill();
  await server.launch();
  expect((await server.get("/backups")).backups).toMatchObject([{ name: backups[0].name }]);
});

test("an uploaded backup has the name and date of its data, and is kept for thirty days", async () => {
  const server = await Server.start();
  const file = join(scratch(), "backup.db");
  await command(server, "backup", file);
  const database = new DatabaseSync(file);
  expect(database.prepare("UPDATE copies SET made_at = 1700000000").run().changes).toBe(1);
  database.close();
  await server.post("/backup-file", readFileSync(file));
  await command(server, "restore", file);
  await server.kill();
  await server.launch();
  const given = (await server.get("/backups")).backups.slice(1);
  const old = { madeAt: 1700000000, name: expect.stringContaining("2023-11-14-221320") };
  expect(given).toMatchObject([old, old]);
  const { headers } = await server.request("GET", `/backups/${given[0].name}`);
  expect(headers.get("content-disposition")).toContain("2023-11-14");
});

test("a backup that does not say when it was made is as old as the last thing in it", async () => {
  const server = await Server.start();
  const file = join(scratch(), "backup.db");
  writeFileSync(file, readFileSync("tests/stored/format-2.db"));
  const database = new DatabaseSync(file);
  database.exec(
    "UPDATE rooms SET opened_at = 1700000000; DELETE FROM sets; UPDATE teachers SET invited_at = NULL",
  );
  database.close();
  const [{ madeAt }] = (await server.post("/backup-file", readFileSync(file))).backups;
  expect(madeAt).toBeCloseTo(1700000000, -4);
});

test("after a restore no new teacher has the id of one who went with it", async () => {
  const server = await Server.start();
  const [{ name }] = (await server.post("/backups")).backups;
  const { id } = await (await server.addTeacher("Art")).get("/account");
  await server.post(`/backups/${name}/restore`);
  expect((await (await server.addTeacher("Music")).get("/account")).id).not.toBe(id);
});
