import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { hurry, Server } from "../support/server.ts";

async function inSprint(retune = hurry) {
  const server = await Server.start(retune);
  const code = await server.openRoom({ pace: "together" });
  const pupil = await Client.join(server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.sprint);
  return { server, code, pupil };
}

test("when a device dies, the teacher moves its seat to another", async () => {
  const { server, code, pupil } = await inSprint();
  await pupil.move(pupil.cardMove());
  const { me, sprint } = pupil.view;
  const handover = await server.post(`/rooms/${code}/handover`, { seat: me.seat });
  const spare = await Client.connect(server, code);
  expect(await spare.move({ type: "claim", code: "WRONG" })).toMatchObject({ cause: "bad-code" });
  await spare.move({ type: "claim", code: handover.code.toLowerCase() });
  expect([spare.view.me, spare.view.sprint.hand]).toEqual([me, sprint.hand]);
  await pupil.until((view) => !view.me && !view.sprint);
});

test("the next class gets a fresh room with the corrections, and inherits no seat", async () => {
  const { server, code, pupil } = await inSprint();
  await pupil.move(pupil.cardMove());
  await server.order(code, { type: "set-void", question: 0, voided: true });
  await server.order(code, { type: "set-key", question: 1, correct: ["201"] });
  const next = await server.post(`/rooms/${code}/again`, {});
  await pupil.until((view) => view.status === "ended" && !view.me);

  const sameDevice = await Client.connect(server, next.code, "pupil", pupil.hello.token);
  expect(sameDevice.view).toMatchObject({ status: "lobby", answers: 0 });
  expect(sameDevice.view.me).toBeUndefined();
  const { questions } = await server.get(`/rooms/${next.code}/report`);
  expect([questions.length, questions[0].question.correct]).toEqual([59, ["201"]]);
  expect((await server.get(`/rooms/${code}/report`)).answers).toHaveLength(1);
});

test.each(["sleeps", "restarts"])("when the laptop %s, the game comes back paused", async (how) => {
  const { server, code, pupil } = await inSprint((tuning) => {
    hurry(tuning);
    tuning.waits.asleepMs = 4000;
  });
  await pupil.move(pupil.cardMove());
  const before = pupil.view.sprint;
  if (how === "sleeps") {
    server.process.kill("SIGSTOP");
    // A sleep is told by its length, so real time has to pass.
    await sleep(6000);
    server.process.kill("SIGCONT");
  } else {
    await server.kill();
    await server.launch();
    await pupil.open();
  }
  await pupil.until((view) => view.paused === (how === "sleeps" ? "asleep" : "restart"));
  await server.post(`/rooms/${code}/resume`);
  await pupil.until((view) => view.sprint);
  expect(pupil.view.sprint.hand).toEqual(before.hand);
  expect(before.timer.remainingMs - pupil.view.sprint.timer.remainingMs).toBeLessThan(3000);
});

test("the connection check tells how far other machines have got", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  const reach = async () => (await server.get("/connection")).reach;
  // Another loopback address stands for a pupil's device.
  const visit = (path, headers) =>
    new Promise((resolve) => {
      get({ host: "127.0.0.1", port: server.port, localAddress: "127.0.0.2", path, headers })
        .on("response", (response) => resolve(response.resume()))
        .on("upgrade", (_, socket) => resolve(socket.destroy()));
    });
  await Client.join(server, code, "On the laptop");
  expect(await reach()).toBe("this-computer-only");
  await visit("/");
  expect(await reach()).toBe("pages-only");
  await visit(`/ws/${code}`, {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
  });
  await expect.poll(reach).toBe("connected");
});

test("the missed questions become a new set, and set-up says how long a set lasts", async () => {
  const { server, code, pupil } = await inSprint();
  expect((await server.request("POST", `/rooms/${code}/missed-set`)).status).toBe(409);
  expect(await server.get("/config/get-config")).toMatchObject({
    minutesFilled: 48,
    minutesSuggested: 25,
  });
  const { text } = pupil.view.sprint.hand[0].question;
  await pupil.move(pupil.cardMove(false));
  await pupil.move(pupil.cardMove(true));
  await server.post(`/rooms/${code}/missed-set`);
  expect(await server.get("/config/get-questions")).toMatchObject({
    title: "Missed in Sums",
    questions: [{ text }],
  });
});
