// A teacher keeps many lessons, and nothing done to one may reach another.
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { mostLessons } from "../../web/src/api/limits.ts";
import { Client } from "../support/client.ts";
import { keptPng, png } from "../support/files.ts";
import { Server, sums } from "../support/server.ts";

const listed = async (teacher) => (await teacher.get("/lessons")).lessons;
const questionsOf = (teacher, id) => teacher.get(`/config/get-questions?lesson=${id}`);
const open = async (teacher, id) => (await teacher.post(`/rooms?lesson=${id}`)).code;
const statusOf = async (teacher, ...request) => (await teacher.request(...request)).status;

async function restart(server) {
  await server.kill();
  await server.launch();
}

function giveBackground(teacher, id) {
  const form = new FormData();
  form.append("file", new Blob([png]), "sea.png");
  return teacher.post(`/config/confirm-background?lesson=${id}`, form);
}

async function backgroundOfRoom(server, code) {
  const stage = await Client.stage(server, code);
  const address = stage.messages[0].stage.backgrounds.board;
  return address && (await fetch(server.origin + address)).status;
}

function rowsIn(server, table) {
  using database = new DatabaseSync(join(server.data, "quizisles.db"), { readOnly: true });
  return database.prepare(`SELECT count(*) AS rows FROM ${table}`).get().rows;
}

const reword = (teacher, id, text) =>
  teacher.post(`/sets/${id}/edits`, {
    editor: "tab",
    entries: [{ id: "1", seen: 99, question: { ...sums(1)[0], text } }],
  });

test("lessons keep their own set, class and settings through a restart", async () => {
  const server = await Server.start();
  const group = await server.post("/classes", { name: "5B", names: "Bo" });
  const monday = await server.post("/lessons", { name: " Monday\n5B ", set: "science" });
  await server.post("/config/set-config", { classId: group.id, pace: "led" });
  const tuesday = await server.post("/lessons");
  await server.post("/config/confirm-questions", { title: "Sums", questions: sums(3) });
  await server.post(`/lessons/${tuesday.id}`, { name: "الثلاثاء" });
  await server.post(`/lessons/${monday.id}/current`);
  const before = await server.get("/lessons");
  expect(before).toMatchObject({
    current: monday.id,
    lessons: [
      { name: "الثلاثاء", title: "Sums", questions: 3, config: { pace: "automatic" } },
      { name: "Monday 5B", set: "science", config: { classId: group.id, pace: "led" } },
      { name: "", set: "general-knowledge" },
    ],
  });
  await restart(server);
  expect(await server.get("/lessons")).toEqual(before);
  expect(await server.post("/rooms")).toMatchObject({ classId: group.id });
});

test("a route that names a lesson leaves the current one alone", async () => {
  const server = await Server.start();
  const [{ id }] = await listed(server);
  const current = await server.post("/lessons");
  await server.post(`/config/set-config?lesson=${id}`, { teamMode: "COOP" });
  await server.post(`/config/choose-set?lesson=${id}`, { id: "science" });
  await giveBackground(server, id);
  expect(await server.get("/lessons")).toMatchObject({
    current: current.id,
    lessons: [current, { set: "science", config: { teamMode: "COOP" } }],
  });
  expect(await server.get("/config/get-backgrounds")).toEqual({});
  for (const none of ["999", "", "x"])
    expect(await statusOf(server, "POST", `/config/set-config?lesson=${none}`, {})).toBe(404);
});

test("two rooms are open at once, and keep their backgrounds when their lessons go", async () => {
  const server = await Server.start();
  const pictured = await server.post("/lessons", { set: "science" });
  await giveBackground(server, pictured.id);
  const copy = await server.post("/lessons", { from: pictured.id, name: "Again" });
  const plain = await server.post("/lessons", { set: "geography" });
  const codes = [await open(server, pictured.id), await open(server, plain.id)];
  await server.call("DELETE", `/lessons/${pictured.id}`);
  const { board } = await server.get(`/config/get-backgrounds?lesson=${copy.id}`);
  expect(await statusOf(server, "GET", board.replace("/api/v1", ""))).toBe(200);
  await server.call("DELETE", `/lessons/${copy.id}`);
  expect(await backgroundOfRoom(server, codes[0])).toBe(200);
  expect(await backgroundOfRoom(server, codes[1])).toBeUndefined();
  for (const code of codes) {
    await Client.join(server, code, "Bo");
    await server.post(`/rooms/${code}/start`);
  }
  expect((await server.get("/rooms")).rooms).toMatchObject([
    { title: "Geography", status: "playing" },
    { title: "Science", status: "playing" },
  ]);
  await server.call("DELETE", `/rooms/${codes[0]}`);
  expect(rowsIn(server, "pictures")).toBe(0);
});

test("a set or a lesson is played with other settings, and no lesson changes", async () => {
  const server = await Server.start();
  await server.post("/config/set-config", { generatedNames: true, teamMode: "TEAM" });
  const { id } = await server.post("/sets", { title: "Twelve", questions: sums(12) });
  const before = await server.get("/lessons");
  const config = await server.get(`/sets/${id}/config`);
  expect(config).toMatchObject({ minutes: 10, generatedNames: true, teamMode: "FFA" });
  expect(config.minutesTurns).toBeGreaterThan(config.minutes);
  const { code } = await server.post(`/sets/${id}/rooms`, { teamMode: "COOP" });
  expect((await Client.stage(server, code)).view.boss).toBeDefined();
  await server.post(`/lessons/${before.current}/rooms`, { oneScreen: true });
  expect(await statusOf(server, "POST", `/sets/${id}/rooms`, { classId: 7 })).toBe(404);
  expect((await server.get("/rooms")).rooms).toMatchObject([
    { oneScreen: true },
    { title: "Twelve", oneScreen: false },
  ]);
  expect(await server.get("/lessons")).toEqual(before);
});

test("every lesson follows its set, and keeps the last of it when it is gone", async () => {
  const server = await Server.start();
  const colleague = await server.addTeacher("Ms Lee");
  const { id: set } = await server.post("/sets", { title: "Sums", questions: sums(2) });
  await server.post(`/sets/${set}/shared`);
  const planned = [];
  for (const teacher of [server, server, colleague]) {
    planned.push([teacher, (await teacher.post("/lessons", { set })).id]);
    await teacher.post("/lessons");
  }
  const seen = () =>
    Promise.all(
      planned.map(async ([teacher, id]) => {
        const lesson = await questionsOf(teacher, id);
        return [lesson.questions[0].text, lesson.set];
      }),
    );
  await restart(server);
  await reword(server, set, "Reworded?");
  await server.call("DELETE", `/sets/${set}/shared`);
  await reword(server, set, "In private?");
  await server.call("DELETE", `/sets/${set}`);
  await restart(server);
  expect(await seen()).toEqual(
    ["In private?", "In private?", "Reworded?"].map((text) => [text, undefined]),
  );
  await open(colleague, planned[2][1]);
  await server.post(`/sets/${set}/restore`);
  await server.post(`/sets/${set}/shared`);
  expect(await seen()).toEqual(planned.map(() => ["In private?", set]));
});

test("a key that is corrected in a report reaches lessons that are not the current one", async () => {
  const server = await Server.start();
  const { id: set } = await server.post("/sets", { title: "Sums", questions: sums(2) });
  const following = await server.post("/lessons", { set });
  const uploaded = await server.post("/lessons");
  await server.post("/config/confirm-questions", sums(2));
  await server.post("/lessons");
  const code = await open(server, following.id);
  await server.order(code, { type: "set-key", question: 0, correct: ["200"] });
  await restart(server);
  for (const { id } of [following, uploaded])
    expect((await questionsOf(server, id)).questions[0].correct).toEqual(["200"]);
});

test("a lesson outlasts its class, its pictures' set and a board that fitted", async () => {
  const server = await Server.start();
  const picture = { alt: "", data: keptPng() };
  const { questions } = await server.post("/import", [{ ...sums(1)[0], picture }]);
  const { id: set } = await server.post("/sets", { title: "Pictured", questions });
  const { id } = await server.post("/lessons", { set });
  const group = await server.post("/classes", { name: "5B", names: "Bo" });
  await server.post("/config/set-config", { classId: group.id, boardNumber: 4 });
  await server.post("/lessons");
  await server.post("/config/set-config", { numberOfPlayers: 2 });
  const tiles = [
    { x: 0, z: 0, type: "home", homePlayerID: 0, connections: ["east"] },
    { x: 1, z: 0, type: "home", homePlayerID: 1, connections: ["west"] },
  ];
  await server.post("/config/confirm-board", { tiles });
  await server.call("DELETE", `/classes/${group.id}`);
  await server.call("DELETE", `/sets/${set}`);
  await server.call("DELETE", `/deleted-sets/${set}`);

  const [kept] = (await questionsOf(server, id)).questions;
  expect((await fetch(`${server.origin}/pictures/${kept.picture.id}`)).status).toBe(200);
  await server.post(`/config/set-config?lesson=${id}`, { minutes: 5 });
  const room = await server.post(`/rooms?lesson=${id}`);
  expect([room.classId, room.notice]).toEqual([undefined, expect.stringContaining("few homes")]);
});

test("a second teacher cannot reach a lesson, and theirs are erased with them", async () => {
  const server = await Server.start();
  const colleague = await server.addTeacher("Ms Lee");
  const { id: set } = await server.post("/sets", { title: "Mine", questions: sums(2) });
  const { id } = await server.post("/lessons", { name: "Mine", set });
  await giveBackground(server, id);
  const before = await server.get("/lessons");
  for (const request of [
    ["POST", "/lessons", { from: id }],
    ["POST", "/lessons", { set }],
    ["POST", `/lessons/${id}`, { name: "Taken" }],
    ["POST", `/lessons/${id}/current`],
    ["POST", `/lessons/${id}/rooms`, {}],
    ["DELETE", `/lessons/${id}`],
    ["POST", `/rooms?lesson=${id}`],
    ["POST", `/config/set-config?lesson=${id}`, { minutes: 5 }],
    ["GET", `/config/get-questions?lesson=${id}`],
    ["GET", `/config/get-background-image?lesson=${id}`],
    ["GET", `/sets/${set}/config`],
    ["POST", `/sets/${set}/rooms`, {}],
  ]) {
    expect(await statusOf(colleague, ...request), request.join(" ")).toBe(404);
  }
  expect(await listed(colleague)).toMatchObject([{ name: "", set: "general-knowledge" }]);
  await giveBackground(colleague, (await colleague.post("/lessons")).id);
  await server.call("DELETE", `/teachers/${(await colleague.get("/account")).id}`);
  expect([rowsIn(server, "lessons"), rowsIn(server, "pictures")]).toEqual([2, 1]);
  expect(await server.get("/lessons")).toEqual(before);
});

test("a restore brings back the lessons, their backgrounds and which was current", async () => {
  const server = await Server.start();
  const { id } = await server.post("/lessons", { name: "Kept", set: "science" });
  const backgrounds = await giveBackground(server, id);
  const before = await server.get("/lessons");
  const [{ name }] = (await server.post("/backups")).backups;
  await server.call("DELETE", `/lessons/${id}`);
  await server.post("/lessons", { name: "Later" });
  await server.post(`/backups/${name}/restore`);
  expect(await server.get("/lessons")).toEqual(before);
  expect(await server.get("/config/get-backgrounds")).toEqual(backgrounds);
});

test("a teacher has one lesson at least and a stated number at most, however they ask", async () => {
  const server = await Server.start();
  const [first] = await listed(server);
  const second = await server.post("/lessons");
  const erase = ({ id }) => statusOf(server, "DELETE", `/lessons/${id}`);
  expect((await Promise.all([first, second].map(erase))).sort()).toEqual([200, 409]);
  expect(await statusOf(server, "POST", "/lessons", { name: "é".repeat(101) })).toBe(400);
  for (let made = 1; made < mostLessons - 2; made++) await server.post("/lessons");
  const last = Array.from({ length: 5 }, () => statusOf(server, "POST", "/lessons"));
  expect((await Promise.all(last)).sort()).toEqual([200, 200, 409, 409, 409]);
  await expect(server.post("/lessons")).rejects.toThrow(`${mostLessons} lessons at most`);
  expect(await listed(server)).toHaveLength(mostLessons);
  await server.post("/sets/science/rooms");
});
