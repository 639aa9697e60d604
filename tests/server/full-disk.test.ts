// On a real file system, where the machine lets a test mount one. tests/store has a simulated one.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { png } from "../support/files.ts";
import { hurry, onWindows, Server, scratch, sums } from "../support/server.ts";

const canMount =
  !onWindows && spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "tmpfs", "/tmp"]).status === 0;
const manySums = sums(2000).map((sum) => ({ ...sum, explanation: "Add a hundred. ".repeat(20) }));

/** The mount is the server's own, and goes when it stops. */
async function onSmallDisk() {
  const server = new Server(scratch(), hurry);
  onTestFinished(() => server.kill());
  mkdirSync(server.data);
  const script =
    'mount -t tmpfs -o size=24m tmpfs "$0" && printf %s "$SECRET" > "$0/teacher-token" && exec "$@"';
  const SECRET = "0123456789abcdef".repeat(2);
  appendFileSync(join(server.data, "teacher-token"), SECRET);
  const prefix = ["unshare", "-rm", "sh", "-c", script, server.data];
  await server.launch({ prefix, env: { SECRET, PATH: process.env.PATH } });
  const disk = join(`/proc/${server.process.pid}/root`, server.data);
  const fill = async () => {
    expect(() => appendFileSync(join(disk, "filler"), Buffer.alloc(25e6))).toThrow("ENOSPC");
    const grow = () => server.request("POST", "/classes", { name: "Filler", names: "Bo" });
    while ((await grow()).ok);
    expect(statfsSync(disk).bavail).toBeLessThan(3);
  };
  return { server, fill };
}

async function largeRoom(server, config) {
  await server.post("/config/confirm-questions", { title: "Sums", questions: manySums });
  await server.post("/config/set-config", { ...config });
  return (await server.post("/rooms")).code;
}

const things = {
  game: async (server) => [`/rooms/${await largeRoom(server)}`],
  async class(server) {
    const { id } = await server.post("/classes", { name: "Otters", names: "Bo" });
    for (const _ of [1, 2, 3, 4]) await largeRoom(server, { classId: id });
    return [`/classes/${id}`];
  },
  async set(server) {
    const { id } = await server.post("/sets", { title: "Sums", questions: manySums });
    return [`/sets/${id}`, `/deleted-sets/${id}`];
  },
  async backup(server) {
    for (const _ of [1, 2]) await largeRoom(server);
    return [`/backups/${(await server.post("/backups")).backups[0].name}`];
  },
};

test.runIf(canMount).each(Object.keys(things))(
  "on a full disk a %s can be erased, and then a game goes on",
  async (kind) => {
    const { server, fill } = await onSmallDisk();
    const code = await server.openRoom({ pace: "together", timeLimit: 300 });
    const pupil = await Client.join(server, code, "Bo");
    await server.post(`/rooms/${code}/start`);
    await pupil.until((view) => view.sprint);
    const paths = await things[kind](server);
    await fill();
    while ((await pupil.move(pupil.cardMove())).type === "ack");
    await pupil.open();
    expect(pupil.view.paused).toBe("disk-full");

    for (const path of paths) await server.call("DELETE", path);
    await expect.poll(() => pupil.socket.readyState).toBe(WebSocket.CLOSED);
    await pupil.open();
    await server.post(`/rooms/${code}/resume`);
    await pupil.until((view) => view.sprint);
    expect((await pupil.move(pupil.cardMove())).type).toBe("ack");
  },
);

test("a deleted set can be erased at once, with the pictures that no other set has", async () => {
  const server = await Server.start();
  const picture = { ...(await server.post("/pictures", png)), alt: "Four colours" };
  const add = async () =>
    (await server.post("/sets", { title: "Sums", questions: [{ ...sums(1)[0], picture }] })).id;
  const statuses = [];
  for (const id of [await add(), await add()]) {
    await server.call("DELETE", `/deleted-sets/${id}`);
    await server.call("DELETE", `/sets/${id}`);
    await server.call("DELETE", `/deleted-sets/${id}`);
    statuses.push((await fetch(`${server.origin}/pictures/${picture.id}`)).status);
  }
  expect(statuses).toEqual([200, 404]);
  expect((await server.get("/sets")).deleted).toEqual([]);
});
