import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { readCsv } from "../support/csv.ts";
import { hurry, Server } from "../support/server.ts";

/** Sends a move until it is answered, through drops. Sometimes it is sent twice over. */
async function sendThroughPoorWiFi(pupil, move) {
  const id = randomInt(1, 2 ** 31);
  while (true) {
    if (pupil.socket.readyState !== WebSocket.OPEN) await pupil.open();
    const reply = pupil.move(move, id);
    if (Math.random() < 0.15) pupil.send({ type: "attempt", id, move });
    if (Math.random() < 0.04) pupil.socket.close();
    const { type } = await reply;
    if (type !== "dropped") return type === "ack";
    // Links come back at uneven times, which is what mixes the messages up.
    await sleep(randomInt(300));
  }
}

/** An answer as the CSV should give it. */
function lineOf({ text, choices, proposed }, { picked, typed }, right) {
  const judged = proposed && `${proposed} ${picked[0] === 0 ? "✓" : "✗"}`;
  const given = judged || typed || picked.map((pick) => choices[pick]).join(" | ");
  return `${text}: ${given}: ${right ? "yes" : "no"}`;
}

/** Plays to the end, and returns a line for each answer that was acknowledged. */
async function attend(pupil) {
  const acknowledged = [];
  while (!pupil.view.ending) {
    if (pupil.socket.readyState !== WebSocket.OPEN) await pupil.open();
    const { sprint, poll } = pupil.view;
    if (sprint?.hand.length) {
      const right = Math.random() < 0.7;
      const move = pupil.cardMove(right);
      if (await sendThroughPoorWiFi(pupil, move))
        acknowledged.push(lineOf(sprint.hand[0].question, move, right));
    } else if (poll && poll.myRoute === undefined) {
      await sendThroughPoorWiFi(pupil, { type: "steer", poll: poll.id, route: 0, stance: "evade" });
    }
    // Reading time spreads the answers over the rounds.
    await sleep(randomInt(200, 700));
  }
  return acknowledged.sort();
}

async function expectTotalsToAgree(server, code, stage, acknowledged) {
  const all = [...acknowledged.values()].flat();
  const right = all.filter((line) => line.endsWith(": yes")).length;
  await expect.poll(() => stage.view.answers).toBe(all.length);

  const report = await server.get(`/rooms/${code}/report`);
  const total = (field) =>
    report.pupils.reduce((sum, pupil) => sum + pupil.first[field] + pupil.repeats[field], 0);
  expect([total("answered"), total("right")]).toEqual([all.length, right]);

  const rows = await readCsv(await server.request("GET", `/rooms/${code}/answers.csv`));
  expect(rows.filter((row) => row.Right === "yes")).toHaveLength(right);
  for (const [name, lines] of acknowledged) {
    const own = rows.filter((row) => row.Pupil === name);
    expect(
      own.map((row) => `${row.Question}: ${row["Answer given"]}: ${row.Right}`).sort(),
    ).toEqual(lines);
  }
  expect(rows).toHaveLength(all.length);
}

test("a lesson of 30 who drop, double-send and come late adds up to what was acknowledged", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    Object.assign(tuning.together, { sprintPercent: 12, pollMs: 1500, overrunMs: 0 });
    tuning.board.together.trophyCosts = [5, 15, 30, 50, 10_000];
  });
  const code = await server.openRoom({ numberOfPlayers: 5, minutes: 1 });
  const stage = await Client.stage(server, code);
  const names = Array.from({ length: 30 }, (_, number) => `Pupil ${number}`);
  const lessons = names.map(async (name, number) => {
    if (number >= 24) await stage.until((view) => view.round > (number - 24) / 2);
    return [name, await attend(await Client.join(server, code, name))];
  });
  await stage.until((view) => view.crews.flatMap((crew) => crew.members).length === 24);
  await server.post(`/rooms/${code}/start`);
  const acknowledged = new Map(await Promise.all(lessons));

  expect(stage.view).toMatchObject({ pace: "together", ending: { cause: "bell" } });
  expect(stage.view.round).toBeGreaterThan(5);
  expect(stage.view.crews.map(({ size }) => size)).toEqual([6, 6, 6, 6, 6]);
  for (const lines of acknowledged.values()) expect(lines.length).toBeGreaterThan(10);
  await expectTotalsToAgree(server, code, stage, acknowledged);

  await server.kill();
  await server.launch();
  await stage.open();
  await expectTotalsToAgree(server, code, stage, acknowledged);
}, 180_000);

test("300 pupils from one address answer at once, and stage, report and export agree", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ numberOfPlayers: 6, timeLimit: 120 });
  const stage = await Client.stage(server, code);
  const pupils = [];
  for (let number = 0; number < 300; number++) {
    pupils.push(await Client.join(server, code, `Pupil ${number}`));
  }
  const extra = await Client.connect(server, code);
  const join = { type: "join", name: "One more", look: { colour: 0, hat: 0 } };
  expect(await extra.move(join)).toMatchObject({ cause: "room-full" });

  await server.post(`/rooms/${code}/start`);
  for (const pupil of pupils) await pupil.until((view) => view.sprint);
  const answers = pupils.map(async (pupil, number) => {
    const { question } = pupil.view.sprint.hand[0];
    const move = pupil.cardMove(number % 3 > 0);
    expect((await pupil.move(move)).type).toBe("ack");
    return [`Pupil ${number}`, [lineOf(question, move, number % 3 > 0)]];
  });
  await expectTotalsToAgree(server, code, stage, new Map(await Promise.all(answers)));
});
