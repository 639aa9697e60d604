import { randomInt } from "node:crypto";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { hurry, Server } from "../support/server.ts";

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

test("an answer that cannot be stored is not acknowledged, and counts when sent again", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  const pupil = await Client.join(server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.quiz);
  const move = pupil.answerMove();

  const database = new DatabaseSync(join(server.data, "quizisles.db"));
  database.exec(
    "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'test fault'); END",
  );
  expect(await pupil.move(move, 5)).toEqual({ type: "dropped" });
  expect(pupil.messages.at(-1)).toMatchObject({ type: "refused", cause: "cannot-save" });
  expect(pupil.view.quiz.questions[0].mine).toBeUndefined();
  database.exec("DROP TRIGGER broken");
  database.close();

  await pupil.open();
  expect(await pupil.move(move, 5)).toEqual({ type: "ack", id: 5 });
  expect((await server.get(`/rooms/${code}/report`)).answers).toHaveLength(1);
});
