import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { expectPrivate, Server } from "../support/server.ts";

/** Unlike fetch, this sends any Host header and path. */
function send(server, path, headers = {}, method = "GET") {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port: server.port, path, method, headers, agent: false })
      .on("response", (response) => resolve(response.resume()))
      .on("error", reject)
      .end();
  });
}

test("every teacher route answers 401 without the secret", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  const routes = [
    ["GET", "/config/get-questions"],
    ["POST", "/config/set-config"],
    ["POST", "/rooms"],
    ["GET", `/rooms/${code}/report`],
    ["POST", `/rooms/${code}/start`],
    ["DELETE", `/rooms/${code}`],
  ];
  for (const [method, path] of routes) {
    for (const headers of [{}, { Authorization: "Bearer " }, { Authorization: "Bearer guess" }]) {
      expect((await send(server, `/api/v1${path}`, headers, method)).statusCode).toBe(401);
    }
  }
  expect((await server.get("/rooms")).rooms).toMatchObject([{ code, status: "lobby" }]);
});

test("the secret is no use under another Host or from another Origin", async () => {
  const server = await Server.start();
  const status = async (headers) => {
    const all = { Authorization: `Bearer ${server.secret}`, ...headers };
    return (await send(server, "/api/v1/config/get-config", all)).statusCode;
  };
  expect(await status({ Origin: server.origin })).toBe(200);
  expect(await status({ Host: `localhost:${server.port}` })).toBe(200);
  expect(await status({ Host: `classroom.test:${server.port}` })).toBe(403);
  expect(await status({ Host: "localhost.other.test" })).toBe(403);
  expect(await status({ Origin: "http://other.test" })).toBe(403);
  expect(await status({ Origin: "http://127.0.0.1:1" })).toBe(403);
  expect(await status({ Origin: "null" })).toBe(403);
});

test("the printed link sets a strict cookie and takes the secret out of the address", async () => {
  const server = await Server.start();
  const { statusCode, headers } = await send(server, `/teacher?token=${server.secret}`);
  expect([statusCode, headers.location]).toEqual([303, "/teacher"]);
  const [cookie] = headers["set-cookie"];
  expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
  const signedIn = await send(server, "/api/v1/rooms", { Cookie: `a=b; ${cookie.split(";")[0]}` });
  expect(signedIn.statusCode).toBe(200);
  expect((await send(server, "/teacher?token=guess")).headers["set-cookie"]).toBeUndefined();
});

test("the data is private to its user, and no address reaches a file outside the pages", async () => {
  const server = await Server.start();
  for (const name of ["", "teacher-token", "quizisles.db"]) {
    expectPrivate(join(server.data, name));
  }
  for (const path of [
    "/assets/../../content/tuning.json",
    "/assets/..%5c..%5ccontent%5ctuning.json",
    "/assets/con",
    "/assets/con.js",
    "/assets/%2e%2e%2findex.html",
    "/assets/",
  ]) {
    expect((await send(server, path)).statusCode).toBe(404);
  }
});

test("a stage needs its room's key, which lets it watch and nothing more", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  for (const token of ["", "guess"]) {
    const { messages } = await Client.connect(server, code, "stage", token);
    expect(messages).toMatchObject([{ type: "refused", cause: "not-allowed" }]);
  }
  const stage = await Client.stage(server, code);
  expect(stage.messages[0].stage.canControl).toBe(false);
  const move = { type: "join", name: "Stage", look: { colour: 0, hat: 0 } };
  expect(await stage.move(move)).toMatchObject({ type: "refused", cause: "no-seat" });
  const bearer = { Authorization: `Bearer ${stage.hello.token}` };
  expect((await send(server, `/api/v1/rooms/${code}/report`, bearer)).statusCode).toBe(401);
});
