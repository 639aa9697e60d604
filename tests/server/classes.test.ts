import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { readCsv } from "../support/csv.ts";
import { Server, sums } from "../support/server.ts";

const names = "Name\nAnnabelle Zq\n=1+1\n李小明\nSam\nsam";

async function withClass() {
  const server = await Server.start();
  const group = await server.post("/classes", { name: "Year Five Zq", names });
  const code = await server.openRoom({ pace: "together", classId: group.id });
  return { server, group, code };
}

async function enrol(server, code, pupil) {
  const client = await Client.connect(server, code);
  expect((await client.move({ type: "claim", code: pupil.code })).type).toBe("ack");
  return client;
}

async function start(server, code, ...clients) {
  await server.post(`/rooms/${code}/start`);
  for (const client of clients) await client.until((view) => view.sprint);
}

function onDisk(server, text) {
  return readdirSync(server.data, { recursive: true, withFileTypes: true }).some(
    (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text),
  );
}

test("a pasted list gives each pupil a code and one seat, and never reaches a device", async () => {
  const { server, group, code } = await withClass();
  expect(group.pupils.map(({ name }) => name)).toEqual([
    "Annabelle Zq",
    "=1+1",
    "李小明",
    "Sam",
    "sam 2",
  ]);
  expect(new Set(group.pupils.map((pupil) => pupil.code)).size).toBe(5);
  const [annabelle] = group.pupils;
  const device = await enrol(server, code, annabelle);
  expect(device.view.me.name).toBe("Annabelle Zq");
  const second = await Client.connect(server, code);
  expect(await second.move({ type: "claim", code: annabelle.code })).toMatchObject({
    cause: "seat-in-use",
  });
  const sent = JSON.stringify([device.messages, second.messages]);
  for (const other of group.pupils.slice(1)) expect(sent).not.toContain(other.name);
  expect(JSON.stringify(second.messages)).not.toContain("Annabelle");
});

test("a hat, shells, support and missed questions follow a pupil to the next lesson", async () => {
  const { server, group, code } = await withClass();
  const first = await enrol(server, code, group.pupils[0]);
  await first.move({ type: "dress", look: { colour: 6, hat: 7 } });
  const support = { moreTime: true, fewerChoices: false, readAloud: true, largerText: false };
  await server.order(code, { type: "set-support", seat: 0, support });
  await start(server, code, first);
  const missed = first.view.sprint.hand[0].question.text;
  for (const right of [false, true, true]) await first.move(first.cardMove(right));
  await server.post(`/rooms/${code}/end`);
  expect(await server.get(`/classes/${group.id}`)).toMatchObject({
    pupils: { 0: { shells: 2, due: 1 } },
    lessons: [{ room: { code }, first: { answered: 3, right: 2 } }],
  });

  await server.post("/config/confirm-questions", sums(200).slice(100));
  const next = (await server.post("/rooms")).code;
  const again = await enrol(server, next, group.pupils[0]);
  expect(again.view.me).toMatchObject({
    look: { colour: 6, hat: 7 },
    shells: 2,
    support,
    earlierBestRun: 2,
  });
  await start(server, next, again);
  expect(again.view.sprint.hand[2]).toMatchObject({ scored: false, question: { text: missed } });
});

test("a guest's answers are matched to a pupil, and export as text", async () => {
  const { server, group, code } = await withClass();
  const guest = await Client.join(server, code, "Forgot my card");
  await start(server, code, guest);
  await guest.move(guest.cardMove());
  await server.post(`/rooms/${code}/end`);
  const { id } = group.pupils[1];
  const exported = async () => readCsv(await server.request("GET", `/pupils/${id}/answers.csv`));
  expect(await exported()).toEqual([]);
  await server.order(code, { type: "match", seat: 0, pupil: id });
  expect(await exported()).toMatchObject([{ Pupil: "'=1+1", Lesson: "Sums", Right: "yes" }]);
  expect(await server.get(`/pupils/${id}/export.json`)).toMatchObject({
    pupils: [{ name: "=1+1", shells: 1 }],
    answers: [{ pupil: "=1+1", right: true }],
  });
  await expect(server.order(code, { type: "match", seat: 0, pupil: 999 })).rejects.toThrow("404");
});

test("an erased pupil or class leaves no trace in the data folder, even in mid-game", async () => {
  const server = await Server.start();
  const group = await server.post("/classes", { name: "Year Five Zq", names });
  await server.post("/config/confirm-questions", [{ kind: "text", text: "Say", correct: "yes" }]);
  await server.post("/config/set-config", { pace: "together", classId: group.id });
  const { code } = await server.post("/rooms");
  const pupils = [
    await enrol(server, code, group.pupils[0]),
    await enrol(server, code, group.pupils[2]),
  ];
  await start(server, code, ...pupils);
  await server.post(`/rooms/${code}/pause`);
  for (const [seat, pupil] of pupils.entries()) {
    await pupil.move({ type: "answer-card", card: 0, picked: [], typed: `my own words ${seat}` });
  }
  const traces = () =>
    ["Annabelle", "my own words 0", "李小明", "my own words 1", "Year Five Zq"].filter((text) =>
      onDisk(server, text),
    );
  expect(traces()).toHaveLength(5);

  await server.call("DELETE", `/pupils/${group.pupils[0].id}`);
  expect(traces()).toEqual(["李小明", "my own words 1", "Year Five Zq"]);
  await pupils[0].until((view) => !view.me);
  const report = await server.get(`/rooms/${code}/report`);
  expect(report).toMatchObject({ pupils: [{ name: "李小明" }], answers: [{ seat: 1 }] });
  await server.kill();
  await server.launch();
  expect(await server.get(`/rooms/${code}/report`)).toEqual(report);

  await server.call("DELETE", `/classes/${group.id}`);
  expect(traces()).toEqual([]);
  expect((await server.request("GET", `/rooms/${code}`)).status).toBe(404);
  expect((await server.post("/rooms")).classId).toBeUndefined();
});
