import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { hurry, Server } from "../support/server.ts";

const hour = 3_600_000;

function limited(limits, options) {
  const retune = (tuning) => {
    hurry(tuning);
    Object.assign(tuning.limits, limits);
  };
  return Server.start(retune, { options });
}

async function counter(server, name) {
  const headers = { Authorization: `Bearer ${server.secret}` };
  const text = await (await fetch(`${server.origin}/metrics`, { headers })).text();
  return Number(text.match(new RegExp(`^quizisles_${name} (.*)`, "m"))[1]);
}

test("a client that sends too much is made to wait, while its room plays on", async () => {
  const server = await limited({ messages: { burst: 20, everyMs: hour } });
  const code = await server.openRoom();
  const pupil = await Client.join(server, code, "Bo");
  const nuisance = await Client.join(server, code, "Sam");
  for (let sent = 0; sent < 5000; sent++) nuisance.send({ type: "ping" });
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.quiz);
  expect((await pupil.move(pupil.answerMove())).type).toBe("ack");
  expect(await counter(server, "messages_total")).toBeLessThan(30);
});

test("a client that stops reading is dropped before its messages pile up", async () => {
  const server = await limited({ unreadBytes: 50_000, messages: { burst: 1e6, everyMs: 1 } });
  const code = await server.openRoom();
  const pupil = await Client.join(server, code, "Bo");
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": 13,
    "Sec-WebSocket-Key": btoa("sixteen bytes!!!"),
  };
  const [, socket] = await once(
    request(`${server.origin}/ws/${code}`, { headers }).end(),
    "upgrade",
  );
  onTestFinished(() => socket.destroy());
  socket.pause().on("error", () => {});
  // A text frame with a mask of zeros, which the server answers with a longer refusal.
  const frame = Buffer.from([0x81, 0x81, 0, 0, 0, 0, 0x78]);
  socket.write(Buffer.concat(Array(200_000).fill(frame)));
  await expect.poll(() => counter(server, "slow_readers_total"), { timeout: 60_000 }).toBe(1);
  expect((await pupil.move({ type: "dress", look: { colour: 2, hat: 1 } })).type).toBe("ack");
});

test("connections past the limit are closed, and those before them keep working", async () => {
  const server = await limited({ connections: 12 });
  const code = await server.openRoom();
  const pupil = await Client.join(server, code, "Bo");
  const sockets = Array.from({ length: 20 }, () =>
    connect(server.port, "127.0.0.1")
      .on("error", () => {})
      .resume(),
  );
  await expect.poll(() => sockets.filter(({ closed }) => closed).length).toBeGreaterThan(8);
  expect((await pupil.move({ type: "dress", look: { colour: 2, hat: 1 } })).type).toBe("ack");
  for (const socket of sockets) socket.destroy();
  await expect.poll(() => counter(server, "connections")).toBeLessThan(6);
  await Client.join(server, code, "Sam");
});

test("a seat keeps only its newest sockets, so none can be held against it", async () => {
  const server = await limited({ socketsPerSeat: 2 });
  const code = await server.openRoom();
  const first = await Client.join(server, code, "Bo");
  const again = () => Client.connect(server, code, "pupil", first.hello.token);
  const later = [await again(), await again()];
  await expect.poll(() => first.socket.readyState).toBe(WebSocket.CLOSED);
  for (const client of later) await client.ping();
});

test("guesses at a password or the secret run out, for that address alone", async () => {
  const options = ["--public-url", "https://school.test"];
  const server = await limited({ wrongPasswords: { burst: 2, everyMs: hour } }, options);
  await server.addTeacher("Art", "blue otter ladder");
  // The test stands where the proxy would. The addresses are only words in a header.
  const from = async (address, path, { headers, ...rest }) => {
    headers = {
      ...headers,
      "X-Forwarded-For": `127.0.0.9, ${address}`,
      "X-Forwarded-Proto": "https",
    };
    return (await fetch(server.origin + path, { ...rest, headers })).status;
  };
  const signIn = (address, password) =>
    from(address, "/session", { method: "POST", body: JSON.stringify({ name: "Art", password }) });
  const script = (address, secret) =>
    from(address, "/api/v1/rooms", { headers: { Authorization: `Bearer ${secret}` } });
  for (const [attempt, right, wrong] of [
    [signIn, "blue otter ladder", 409],
    [script, server.secret, 401],
  ]) {
    const statuses = [];
    for (const guess of ["one", "two", "three", right])
      statuses.push(await attempt("127.0.0.2", guess));
    expect(statuses).toEqual([wrong, wrong, 429, 429]);
    expect(await attempt("127.0.0.3", right)).toBe(200);
  }
});
