import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { readCsv } from "../support/csv.ts";
import { answersEach, lessons, withHistory } from "../support/past-lessons.ts";
import { Server, scratch, sums } from "../support/server.ts";

test("a class's page and the list of games are paged, and count every lesson", async () => {
  const { server, group } = await withHistory();
  const page = await server.get(`/classes/${group.id}`);
  expect([page.lessons.length, page.lessonCount]).toEqual([50, lessons]);
  expect(page.lessons.at(-1).room.code).toBe(`COPY${lessons - 1}`);
  expect(page.pupils[0]).toMatchObject({ shells: lessons * (answersEach - 1), due: 1 });
  expect(page.pupils[0].first.answered).toBe(lessons * page.lessons[0].pupils[0].first.answered);
  expect((await server.get(`/classes/${group.id}?limit=99`)).lessons).toHaveLength(lessons);
  expect(await server.get("/rooms?limit=5")).toMatchObject({ rooms: { length: 5 }, hasMore: true });
  expect(await server.get("/rooms")).toMatchObject({ rooms: { length: lessons }, hasMore: false });

  await server.call("DELETE", "/rooms/COPY3");
  const { pupils } = await server.get(`/classes/${group.id}`);
  expect(pupils[0].shells).toBe((lessons - 1) * (answersEach - 1));
});

test("moves that follow a hello and a card at once wait for them, in order", async () => {
  const { server, group, missed } = await withHistory();
  await server.post("/config/confirm-questions", sums(200).slice(100));
  const { code } = await server.post("/rooms");
  await server.kill();
  await server.launch();
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws/${code}`);
  const heard = [];
  socket.onmessage = ({ data }) => heard.push(JSON.parse(data));
  await once(socket, "open");
  const token = randomUUID();
  for (const message of [
    { type: "hello", role: "pupil", token },
    { type: "attempt", id: 1, move: { type: "claim", code: group.pupils[0].code } },
    { type: "attempt", id: 2, move: { type: "dress", look: { colour: 6, hat: 7 } } },
  ]) {
    socket.send(JSON.stringify(message));
  }
  await expect.poll(() => heard.flatMap(({ ack }) => ack ?? [])).toEqual([1, 2]);
  const pupil = await Client.connect(server, code, "pupil", token);
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.sprint);
  expect(pupil.view.sprint.hand.map(({ question }) => question.text)).toContain(missed);
});

test("a long export comes whole, and is given up when its reader goes", async () => {
  const { server, group } = await withHistory();
  const address = `/classes/${group.id}`;
  const rows = await readCsv(await server.request("GET", `${address}/answers.csv`));
  expect(rows).toHaveLength(lessons * 2 * answersEach);
  expect((await server.get(`${address}/export.json`)).answers).toHaveLength(rows.length);
  const own = await server.get(`/pupils/${group.pupils[1].id}/export.json`);
  expect(own.answers.map(({ pupil }) => pupil)).toEqual(Array(rows.length / 2).fill("Sam"));

  await (await server.request("GET", `${address}/answers.csv`)).body.cancel();
  await expect.poll(() => server.get("/chores")).toEqual({ done: 0, total: 0 });
});

test("an export that meets a damaged game after it has begun does not end as if whole", async () => {
  const { server, group } = await withHistory((database) =>
    database.exec(`UPDATE setups SET checksum = 0 WHERE room = 'COPY${lessons - 1}'`),
  );
  const response = await server.request("GET", `/classes/${group.id}/answers.csv`);
  expect(response.status).toBe(200);
  await expect(response.text()).rejects.toThrow();
});

test("a pupil is erased from every lesson, while the dashboard can see how far that has got", async () => {
  const { server, group } = await withHistory();
  const erased = server.call("DELETE", `/pupils/${group.pupils[0].id}`);
  await expect.poll(async () => (await server.get("/chores")).total, { interval: 1 }).toBe(lessons);
  await erased;
  const rows = await readCsv(await server.request("GET", `/classes/${group.id}/answers.csv`));
  expect(rows.map(({ Pupil }) => Pupil)).toEqual(Array(lessons * answersEach).fill("Sam"));
  const [{ first, pupils }] = (await server.get(`/classes/${group.id}`)).lessons;
  expect(pupils).toEqual([{ pupil: group.pupils[1].id, first }]);
});

test("a backup of more than 100 MB is taken", async () => {
  const server = await Server.start();
  const [{ name }] = (await server.post("/backups")).backups;
  const file = join(scratch(), "large.db");
  const database = new DatabaseSync(join(server.data, "backups", name));
  database.exec("INSERT INTO pictures (body) VALUES (zeroblob(105000000))");
  database.prepare("VACUUM INTO ?").run(file);
  database.close();
  const response = await fetch(`${server.origin}/api/v1/backup-file`, {
    method: "POST",
    headers: { Authorization: `Bearer ${server.secret}` },
    body: createReadStream(file),
    duplex: "half",
  });
  const given = (await response.json()).backups.find(({ cause }) => cause === "given");
  expect(given.bytes).toBe(statSync(file).size);
  expect(readdirSync(join(server.data, "backups")).sort()).toEqual([name, given.name].sort());
});
