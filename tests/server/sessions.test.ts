import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { facts, jobWhen, scriptedModel, writing } from "../support/ai.ts";
import { secure } from "../support/https.ts";
import { Server } from "../support/server.ts";

const art = { name: "Art", password: "blue otter ladder" };
const statusOf = async (teacher, route = "GET /account") =>
  (await teacher.request(...route.split(" "))).status;
const session = ({ origin, cookie }, method, body) =>
  fetch(`${origin}/session`, { method, headers: { Cookie: cookie }, body: JSON.stringify(body) });
const withCookieOf = (server, response) =>
  Object.assign(Object.create(server), {
    cookie: response.headers.get("set-cookie").split(";")[0],
  });

test("a signed-out cookie stays void through a restart and a restore, and no other is", async () => {
  const server = await Server.start();
  const [one, other] = [
    await server.addTeacher(art.name, art.password),
    await server.signIn("/session", art),
  ];
  const [{ name }] = (await server.post("/backups")).backups;
  await session(one, "DELETE");
  const statuses = async () => [await statusOf(one), await statusOf(other)];
  expect(await statuses()).toEqual([401, 200]);
  await server.kill();
  await server.launch();
  expect(await statuses()).toEqual([401, 200]);
  await server.post(`/backups/${name}/restore`);
  expect(await statuses()).toEqual([401, 200]);
  expect(await statusOf(withCookieOf(server, await session(one, "POST", art)))).toBe(200);
  expect(await statuses()).toEqual([401, 200]);
});

test("signing out voids that browser's cookie from before a new password, too", async () => {
  const server = await Server.start();
  const early = await server.addTeacher(art.name, art.password);
  const [{ name }] = (await server.post("/backups")).backups;
  const change = { name: art.name, current: art.password, password: "red heron bucket" };
  await session(withCookieOf(server, await early.request("POST", "/account", change)), "DELETE");
  await server.post(`/backups/${name}/restore`);
  expect(await statusOf(early)).toBe(401);
});

test("a teacher who signs in on another's browser signs that one out", async () => {
  const server = await Server.start();
  await server.addTeacher(art.name, art.password);
  const music = await server.addTeacher("Music");
  await session(music, "POST", art);
  expect(await statusOf(music)).toBe(401);
});

test("a phone that signs out is no longer paired", async () => {
  const server = await Server.start();
  const offer = await secure(server, "/pairing", { method: "POST" });
  const headers = { Cookie: offer.headers["set-cookie"][0].split(";")[0] };
  await server.post("/phones", { code: JSON.parse(offer.text).code });
  await secure(server, "/session", { method: "DELETE", headers });
  expect((await secure(server, "/api/v1/rooms", { headers })).status).toBe(401);
  expect((await server.get("/phones")).paired).toBe(0);
});

test("an AI job is its own teacher's alone, and goes when they are removed", async () => {
  const [server, model] = await Promise.all([Server.start(), scriptedModel(["hang", ...facts])]);
  await server.post("/ai/endpoint", { url: model.url, model: model.model });
  const [owner, other] = [await server.addTeacher("Art"), await server.addTeacher("Music")];
  const job = await owner.post("/ai/jobs", writing(1));
  await jobWhen(owner, job, ({ state }) => state === "running");
  const path = `/ai/jobs/${job.id}`;
  for (const route of [
    `GET ${path}`,
    `GET ${path}/picture`,
    `POST ${path}/cancel`,
    `DELETE ${path}`,
  ]) {
    expect([route, await statusOf(other, route), await statusOf(server, route)]).toEqual([
      route,
      404,
      404,
    ]);
  }
  expect((await owner.get(path)).state).toBe("running");
  const next = await other.post("/ai/jobs", writing(1));
  await server.call("DELETE", "/teachers/2");
  await jobWhen(other, next, ({ state }) => state !== "waiting");
});

test("no other id of a teacher's is any use to a colleague", async () => {
  const server = await Server.start();
  const other = await server.addTeacher("Art");
  const group = await server.post("/classes", { name: "Otters", names: "Bo" });
  const { id } = await server.post("/sets", { title: "Empty" });
  await server.call("DELETE", `/sets/${id}`);
  const room = `/rooms/${await server.openRoom()}`;
  const routes = `GET /harbours/${group.id}, POST /harbours/${group.id}, POST /pupils/${group.pupils[0].id},
    POST /sets/${id}/restore, DELETE /deleted-sets/${id}, GET ${room}/towns, POST ${room}/towns,
    GET ${room}/breaks, POST ${room}/orders, POST ${room}/handover, POST ${room}/missed-set, POST ${room}/skip`;
  for (const route of routes.split(/,\s+/))
    expect([route, await statusOf(other, route)]).toEqual([route, 404]);
});

test("under systemd the games outlive an AI job that runs out of memory", () => {
  const [, service] = readFileSync("deploy/quizisles.service", "utf8")
    .split(/^\[\w+\]$/m)
    .slice(1);
  expect(service.split("\n")).toContain("OOMPolicy=continue");
});
