import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { Server } from "../support/server.ts";

async function atFirstQuestion() {
  const server = await Server.start();
  const code = await server.openRoom();
  const stage = await Client.stage(server, code);
  const pupils = [await Client.join(server, code, "Bo"), await Client.join(server, code, "李")];
  await server.post(`/rooms/${code}/start`);
  for (const client of [stage, ...pupils]) await client.until((view) => view.quiz);
  return { server, code, stage, pupils };
}

test("a wrong code gets a clear message, and a right one may be typed loosely", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  expect((await Client.connect(server, "NOROOM")).messages).toMatchObject([
    { type: "refused", cause: "not-found", message: "There is no room with that code." },
  ]);
  const loose = `${code.slice(0, 3)}%20${code.slice(3)}`.toLowerCase();
  expect((await Client.connect(server, loose)).messages[0].code).toBe(code);
});

test("bad messages and moves are each refused in words and change nothing", async () => {
  const { pupils, stage } = await atFirstQuestion();
  const [pupil] = pupils;
  const seen = stage.messages.length;
  const texts = ["{", '{"type":"win"}', "x".repeat(5000), "x".repeat(3 * 2 ** 20)];
  for (const text of texts) pupil.send(text);
  await pupil.move({ ...pupil.answerMove(), picked: [9] });
  await pupil.move({ type: "vote", ballot: 0, option: 0 });
  await pupil.move({ type: "answer" });
  const refusals = pupil.messages.filter(({ type }) => type === "refused");
  expect(refusals.map(({ cause }) => cause)).toEqual([
    ...["malformed", "malformed", "too-large", "too-large"],
    ...["illegal-move", "too-late", "malformed"],
  ]);
  for (const { message } of refusals) expect(message).toMatch(/\w+ \w+.*\.$/);
  expect(stage.messages).toHaveLength(seen);
  expect((await pupil.move(pupil.answerMove())).type).toBe("ack");
});

test("no key is on the wire before its reveal", async () => {
  const { pupils, stage } = await atFirstQuestion();
  await pupils[0].move(pupils[0].answerMove());
  const wire = () => JSON.stringify([stage, ...pupils].map(({ messages }) => messages));
  expect(wire()).not.toMatch(/"key"|"correct"|"right":(true|false|1)|Put a one/);
  await pupils[1].move(pupils[1].answerMove(false));
  await expect.poll(wire).toMatch(/Put a one/);
});

test("a pupil who reconnects has the same seat, question and answer", async () => {
  const { pupils, stage } = await atFirstQuestion();
  const [pupil] = pupils;
  const move = pupil.answerMove();
  await pupil.move(move, 77);
  const { me, quiz } = pupil.view;
  pupil.socket.close();
  await stage.until((view) => !view.crews[0].members[0].present);
  await pupil.open();
  expect(pupil.view.me).toEqual(me);
  expect(pupil.view.quiz.questions).toEqual(quiz.questions);
  expect(await pupil.move(move, 77)).toEqual({ type: "ack", id: 77 });
  expect(pupil.view.quiz.entrants[0].answers).toBe(1);
});
