import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { secure } from "../support/https.ts";
import { expectPrivate, Server, sums } from "../support/server.ts";

const statusOf = async (teacher, route, body) =>
  (await teacher.request(...route.split(" "), body)).status;

async function furnish(teacher, title) {
  const set = await teacher.post("/sets", { title, questions: sums(5) });
  const group = await teacher.post("/classes", { name: title, names: "Bo" });
  const code = await teacher.openRoom({ classId: group.id });
  return { set: set.id, group: group.id, pupil: group.pupils[0].id, code };
}

test("an invitation works once, and then its password does", async () => {
  const server = await Server.start();
  const { url } = await server.post("/teachers", { name: "Room 4" });
  const accept = (password) =>
    server.signIn("/invitation", { key: new URL(url).hash.slice(1), password });
  await expect(server.signIn("/session", { name: "Room 4", password: "" })).rejects.toThrow(
    "not right",
  );
  await expect(accept("too short")).rejects.toThrow("10 characters or more");
  await accept("blue otter ladder");
  await expect(accept("another password")).rejects.toThrow("has been used");
  await expect(server.post("/teachers", { name: "room 4" })).rejects.toThrow("has that name");

  await server.kill();
  await server.launch();
  const teacher = await server.signIn("/session", {
    name: " room 4 ",
    password: "blue otter ladder",
  });
  expect(await teacher.get("/account")).toMatchObject({ name: "Room 4", first: false });
  for (const [name, password] of [
    ["Room 4", "blue otter"],
    ["Room 5", "blue otter ladder"],
    ["Room 4", server.secret],
    ["", ""],
  ]) {
    await expect(server.signIn("/session", { name, password })).rejects.toThrow(
      "name or password is not right",
    );
  }
  const forged = Object.assign(Object.create(server), {
    cookie: teacher.cookie.replace(".2.", ".1."),
  });
  expect(await statusOf(forged, "GET /account")).toBe(401);
});

test("a new password signs out every other browser, and needs the present one", async () => {
  const server = await Server.start();
  const teacher = await server.addTeacher("Art", "first password");
  const change = { name: "Art", password: "second password" };
  await expect(teacher.post("/account", { ...change, current: "wrong" })).rejects.toThrow(
    "not right",
  );
  await teacher.post("/account", { ...change, current: "first password" });
  expect(await statusOf(teacher, "GET /account")).toBe(401);
  expect(await statusOf(await server.signIn("/session", change), "GET /account")).toBe(200);
});

test("teachers see only their own lessons, sets, classes and games", async () => {
  const server = await Server.start();
  const teachers = [server, await server.addTeacher("Art"), await server.addTeacher("Music")];
  const owned = [];
  for (const [number, teacher] of teachers.entries())
    owned.push(await furnish(teacher, `Of ${number}`));

  for (const [number, teacher] of teachers.entries()) {
    const { set, group, pupil, code } = owned[(number + 1) % 3];
    const routes = `GET /sets/${set}, DELETE /sets/${set}, POST /sets/${set}/shared, GET /sets/${set}/worksheet,
      POST /sets/${set}/practice, GET /sets/${set}/export/json, GET /classes/${group}, DELETE /classes/${group},
      GET /classes/${group}/export.json, GET /classes/${group}/answers.csv, DELETE /pupils/${pupil},
      GET /pupils/${pupil}/export.json, GET /rooms/${code}, GET /rooms/${code}/report, GET /rooms/${code}/console,
      GET /rooms/${code}/answers.csv, POST /rooms/${code}/again, POST /rooms/${code}/end, DELETE /rooms/${code}`;
    for (const route of routes.split(/,\s+/))
      expect([route, await statusOf(teacher, route)]).toEqual([route, 404]);
    await expect(teacher.post("/config/choose-set", { id: set })).rejects.toThrow("404");
    await expect(teacher.post(`/classes/${group}/pupils`, { names: "Sam" })).rejects.toThrow("404");
    await expect(teacher.post("/config/set-config", { classId: group })).rejects.toThrow();

    expect((await teacher.get("/rooms")).rooms).toMatchObject([{ code: owned[number].code }]);
    expect((await teacher.get("/classes")).classes).toMatchObject([{ name: `Of ${number}` }]);
    const titles = (await teacher.get("/sets")).sets.map(({ title }) => title);
    expect(titles.filter((title) => title.startsWith("Of "))).toEqual([`Of ${number}`]);
    expect((await teacher.get("/config/get-config")).classId).toBe(owned[number].group);
  }
});

test("a shared set can be played and copied by others, and changed only by its owner", async () => {
  const server = await Server.start();
  const art = await server.addTeacher("Art");
  const { id } = await art.post("/sets", { title: "Colours", questions: sums(5) });
  await art.post(`/sets/${id}/shared`);
  expect((await server.get("/sets")).sets.find((set) => set.id === id)).toMatchObject({
    sharedBy: "Art",
  });
  await server.post("/config/choose-set", { id });
  expect((await server.get("/config/get-questions")).questions).toHaveLength(5);
  for (const route of [`DELETE /sets/${id}`, `DELETE /sets/${id}/shared`]) {
    expect(await statusOf(server, route)).toBeGreaterThanOrEqual(400);
  }
  await server.request("POST", `/sets/${id}/edits`, { edits: [{ type: "rename", title: "Mine" }] });
  expect(JSON.stringify(await art.get(`/sets/${id}`))).toContain('"title":"Colours"');

  await art.call("DELETE", `/sets/${id}/shared`);
  expect(await statusOf(server, `GET /sets/${id}`)).toBe(404);
});

test("only the first teacher looks after the server, and reads its metrics", async () => {
  const server = await Server.start();
  const art = await server.addTeacher("Art");
  const routes =
    "GET /teachers, POST /teachers, DELETE /teachers/2, GET /backups, POST /backups, POST /backup-file, POST /ai/endpoint";
  for (const route of routes.split(", "))
    expect([route, await statusOf(art, route)]).toEqual([route, 403]);
  const metrics = (headers) => fetch(`${server.origin}/metrics`, { headers });
  expect([(await metrics()).status, (await metrics({ Cookie: art.cookie })).status]).toEqual([
    401, 403,
  ]);

  const code = await art.openRoom();
  await Client.join(server, code, "Bo");
  await art.post(`/rooms/${code}/start`);
  const text = await (await metrics({ Authorization: `Bearer ${server.secret}` })).text();
  expect(text).toMatch(/^(# HELP (\w+) .+\n# TYPE \2 (counter|gauge)\n\2 [\d.e+-]+\n)+$/);
  expect(text).toContain("\nquizisles_rooms_playing 1\n");
  expect(text).toContain("\nquizisles_room_sockets 1\n");
});

test("removing a teacher signs them out, closes their rooms and erases their pupils", async () => {
  const server = await Server.start();
  const art = await server.addTeacher("Art");
  await art.post("/classes", { name: "Otters", names: "Zebedee" });
  const pupil = await Client.join(server, await art.openRoom(), "Quillon");
  await server.call("DELETE", "/teachers/2");
  expect(await statusOf(art, "GET /rooms")).toBe(401);
  await expect.poll(() => pupil.socket.readyState).toBe(WebSocket.CLOSED);
  for (const file of ["quizisles.db", "quizisles.db-wal"]) {
    expect(readFileSync(join(server.data, file), "latin1")).not.toMatch(/Zebedee|Quillon/);
  }
  expect((await (await server.addTeacher("Art")).get("/classes")).classes).toEqual([]);
});

test("the data folder is private, and no secret is in it as typed or in the log", async () => {
  const server = await Server.start();
  const { url } = await server.post("/teachers", { name: "Art" });
  const key = new URL(url).hash.slice(1);
  const art = await server.signIn("/invitation", { key, password: "blue otter ladder" });
  const pupil = await Client.join(server, await art.openRoom(), "Bo");
  await secure(server, `/teacher?token=${server.secret}x`);
  await server.post("/backups");
  await server.kill("SIGTERM");
  const secrets = new RegExp(
    [key, "blue otter", pupil.hello.token, art.cookie.split("=")[1]].join("|"),
  );
  for (const name of ["", ...readdirSync(server.data, { recursive: true })]) {
    const file = statSync(join(server.data, name));
    expectPrivate(join(server.data, name));
    if (file.isFile()) expect(readFileSync(join(server.data, name), "latin1")).not.toMatch(secrets);
  }
  expect(server.log).not.toMatch(secrets);
  expect(server.log).not.toContain(server.secret);
});
