import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { hurry, onWindows, Server, sums } from "../support/server.ts";

/** Answers and votes at once, and notes each answer that the server acknowledges. */
function playEagerly(pupil) {
  const pending = new Map();
  pupil.acknowledged = new Map();
  const attempt = async (key) => {
    const { id, move, given } = pending.get(key);
    const { type } = await pupil.move(move, id);
    if (type === "ack" && given) pupil.acknowledged.set(key, given);
    if (type !== "dropped") pending.delete(key);
  };
  const start = (key, move, given) => {
    if (pending.has(key)) return;
    pending.set(key, { id: randomInt(1, 2 ** 31), move, given });
    attempt(key);
  };
  pupil.resend = () => Promise.all([...pending.keys()].map(attempt));
  pupil.onUpdate = ({ quiz, ballot, me }) => {
    if (ballot?.crew === me.crew && ballot.myVote === undefined) {
      start(`vote ${ballot.id}`, { type: "vote", ballot: ballot.id, option: 0 });
    }
    if (quiz?.step !== "open" || !quiz.entrants.some(({ crew }) => crew === me.crew)) return;
    quiz.questions.forEach(({ mine, choices }, slot) => {
      const move = pupil.answerMove(Math.random() < 0.7, slot);
      if (!mine) start(`${quiz.id} ${slot}`, move, choices[move.picked[0]]);
    });
  };
}

test("after kill -9 in mid-game the room is back, with every acknowledged answer once", async () => {
  const server = await Server.start((tuning) => hurry(tuning, 500));
  const code = await server.openRoom({ quizMode: "TIME_RUSH", minutes: 0, boardNumber: 3 });
  const pupils = [];
  for (const name of ["Bo", "Sam", "李", "محمد"])
    pupils.push(await Client.join(server, code, name));
  pupils.forEach(playEagerly);
  await server.post(`/rooms/${code}/start`);

  for (let kill = 0; kill < 5; kill++) {
    const { round } = pupils[0].view;
    await pupils[0].until((view) => view.round > round);
    // This waits for nothing: it makes each kill fall at a different moment.
    await sleep(randomInt(40));
    await server.kill("SIGKILL");
    await server.launch();
    await Promise.all(pupils.map((pupil) => pupil.open()));
    expect(pupils.map(({ view }) => [view.paused, view.me.seat])).toEqual(
      pupils.map((_, seat) => ["restart", seat]),
    );
    await Promise.all(pupils.map((pupil) => pupil.resend()));
    await server.post(`/rooms/${code}/resume`);
  }
  await expect.poll(() => pupils[0].view.ending?.cause, { timeout: 90_000 }).toBe("trophies");

  const { answers } = await server.get(`/rooms/${code}/report`);
  expect(answers.length).toBeGreaterThan(100);
  pupils.forEach(({ acknowledged }, seat) => {
    const stored = answers.filter((answer) => answer.seat === seat).map(({ given }) => given[0]);
    expect(stored.sort()).toEqual([...acknowledged.values()].sort());
  });
});

/** Answers card after card, and sends again whatever was not settled when the server died. */
async function answerUntilDropped(pupil) {
  while (pupil.unsettled || pupil.view.sprint?.hand.length > 0) {
    pupil.unsettled ??= { id: randomInt(1, 2 ** 31), move: pupil.cardMove(Math.random() < 0.7) };
    const reply = await pupil.move(pupil.unsettled.move, pupil.unsettled.id);
    if (reply.type === "dropped") return;
    expect(reply.type).toBe("ack");
    pupil.unsettled = undefined;
    pupil.acknowledged++;
    if (pupil.resting) return;
    // These two sleeps wait for nothing: they make each kill fall at a different moment.
    await sleep(randomInt(60));
  }
}

const kills = Number(process.env.KILLS ?? 4);

test(`${kills} kills under load lose no answer and count none twice`, {
  timeout: 60_000 + kills * 5000,
}, async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.together.lastLookMs = 300_000;
  });
  await server.post("/config/confirm-questions", sums(2000));
  await server.post("/config/set-config", { pace: "together", timeLimit: 300, minutes: 0 });
  const rooms = [];
  for (let room = 0; room < 5; room++) {
    const { code } = await server.post("/rooms");
    const pupils = [];
    for (let seat = 0; seat < 20; seat++) {
      pupils.push(Object.assign(await Client.join(server, code, `P${seat}`), { acknowledged: 0 }));
    }
    await server.post(`/rooms/${code}/start`);
    rooms.push({ code, pupils });
  }
  const everyone = rooms.flatMap(({ pupils }) => pupils);
  for (const pupil of everyone) await pupil.until((view) => view.sprint);

  let caughtInFlight = 0;
  for (let kill = 0; kill < kills; kill++) {
    const answering = Promise.all(everyone.map(answerUntilDropped));
    await sleep(20 + randomInt(200));
    await server.kill("SIGKILL");
    await answering;
    caughtInFlight += everyone.filter(
      ({ sent, unsettled }) => unsettled && sent === unsettled.id,
    ).length;
    await server.launch();
    await Promise.all(everyone.map((pupil) => pupil.open()));
    for (const { code, pupils } of rooms) {
      expect(pupils[0].view.paused).toBe("restart");
      await server.post(`/rooms/${code}/resume`);
    }
    for (const pupil of everyone) await pupil.until((view) => view.sprint && !view.paused);
    for (const pupil of everyone) pupil.messages.length = 0;
  }
  await Promise.all(
    everyone.map((pupil) => answerUntilDropped(Object.assign(pupil, { resting: true }))),
  );

  for (const { code, pupils } of rooms) {
    const { answers } = await server.get(`/rooms/${code}/report`);
    const stored = pupils.map((_, seat) => answers.filter((answer) => answer.seat === seat).length);
    expect(stored).toEqual(pupils.map(({ acknowledged }) => acknowledged));
  }
  expect(caughtInFlight).toBeGreaterThan(0);
  const acknowledged = everyone.reduce((sum, pupil) => sum + pupil.acknowledged, 0);
  if (process.env.KILLS) console.log({ kills, acknowledged, caughtInFlight });
});

test.runIf(process.platform === "linux" && !onWindows)(
  "a full disk pauses the game, and the unsaved answer counts once there is room",
  async () => {
    const server = await Server.start();
    const code = await server.openRoom();
    const pupil = await Client.join(server, code, "Bo");
    await server.post(`/rooms/${code}/start`);
    await pupil.until((view) => view.quiz);
    const move = pupil.answerMove();

    // The kernel now refuses to let the database's log grow.
    const limit = (bytes) =>
      execFileSync("prlimit", ["--pid", `${server.process.pid}`, `--fsize=${bytes}:`]);
    limit(statSync(join(server.data, "quizisles.db-wal")).size);
    expect(await pupil.move(move, 5)).toEqual({ type: "dropped" });
    expect(pupil.messages.at(-1)).toMatchObject({ type: "refused", cause: "cannot-save" });
    await pupil.open();
    expect(pupil.view.paused).toBe("disk-full");
    const sentAgain = pupil.move(move, 5);
    expect((await Client.stage(server, code)).view.paused).toBe("disk-full");
    await expect(server.post(`/rooms/${code}/resume`)).rejects.toThrow(/507 .* free disk space/);
    await expect(server.post("/classes", { name: "Otters", names: "Bo" })).rejects.toThrow("507");

    limit("unlimited");
    expect(await sentAgain).toEqual({ type: "dropped" });
    await pupil.open();
    expect(pupil.view.paused).toBe("disk-freed");
    await server.post(`/rooms/${code}/resume`);
    expect(await pupil.move(move, 5)).toEqual({ type: "ack", id: 5 });
    expect((await server.get(`/rooms/${code}/report`)).answers).toHaveLength(1);
  },
);

test.each([
  ["a changed step", "UPDATE log SET events = replace(events, '0', '1') WHERE game = 1"],
  ["a changed number", "UPDATE log SET at = at + 1 WHERE game = 1"],
  ["a lost step", "DELETE FROM log WHERE id = 2"],
  ["a cut setup", "UPDATE setups SET setup = substr(setup, 1, 99) WHERE rowid = 1"],
])("a game with %s is named as damaged, and the others go on", async (_, damage) => {
  const server = await Server.start();
  const { id: classId } = await server.post("/classes", { name: "Otters", names: "Bo" });
  const bad = await server.openRoom();
  await Client.join(server, bad, "Bo");
  await server.post(`/rooms/${bad}/start`);
  const good = await server.openRoom();
  await server.kill();
  const database = new DatabaseSync(join(server.data, "quizisles.db"));
  expect(database.prepare(damage).run().changes).toBeGreaterThan(0);
  database.close();

  await server.launch();
  await expect(server.get(`/rooms/${bad}/report`)).rejects.toThrow(`${bad} is damaged`);
  expect((await server.get("/rooms")).rooms).toHaveLength(2);
  expect((await server.get(`/classes/${classId}`)).pupils).toHaveLength(1);
  await Client.join(server, good, "Sam");
  await server.call("DELETE", `/rooms/${bad}`);
  expect((await server.get("/rooms")).rooms).toMatchObject([{ code: good }]);
});
