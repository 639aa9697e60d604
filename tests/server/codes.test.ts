// Wrong codes slow their address down, and keep out nobody who has a right one.
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { Islander } from "../support/islander.ts";
import { hurry, Server, sums } from "../support/server.ts";

const hour = 3_600_000;

function withTurns(codeTurns) {
  return Server.start((tuning) => {
    hurry(tuning);
    Object.assign(tuning.limits, { wrongCodes: { burst: 2, everyMs: hour } }, codeTurns);
  });
}

/** Keeps several wrong tries under way until the test ends. It resolves once the spare are gone. */
async function mistype(attempt) {
  let [answered, going] = [0, true];
  onTestFinished(() => {
    going = false;
  });
  const keepTrying = async () => {
    for (; going; answered++) await attempt();
  };
  for (let pupil = 0; pupil < 5; pupil++) keepTrying().catch(() => {});
  await expect.poll(() => answered).toBeGreaterThan(3);
}

test("the right room code gets in through a stream of wrong ones", async () => {
  const server = await withTurns();
  const code = await server.openRoom();
  await mistype(() => fetch(`${server.origin}/boards/QBBBBB`));
  await Promise.all(["Bo", "Cy", "Di"].map((name) => Client.join(server, code, name)));
  expect((await fetch(`${server.origin}/boards/${code}`)).status).toBe(200);
  expect((await Client.connect(server, "QBBBBC")).messages.at(-1).cause).toBe("not-found");
});

test("the right card gets in through a stream of wrong ones, in a room and in free play", async () => {
  const server = await withTurns();
  const { id, pupils } = await server.post("/classes", { name: "Otters", names: "Bo" });
  const { link } = await server.post(`/harbours/${id}`, { open: ["duel"] });
  const code = await server.openRoom({ classId: id });
  const [nuisance, bo] = [await Client.connect(server, code), await Client.connect(server, code)];
  for (const _ of [1, 2, 3]) {
    expect((await nuisance.move({ type: "claim", code: "AAAAA" })).cause).toBe("bad-code");
  }
  const both = ["AAAAB", "AAAAC"].map((typed) => nuisance.move({ type: "claim", code: typed }));
  expect((await bo.move({ type: "claim", code: pupils[0].code })).type).toBe("ack");
  expect((await Promise.all(both)).map(({ cause }) => cause)).toEqual(["bad-code", "too-many"]);
  await server.post(`/rooms/${code}/end`);
  expect((await Islander.inHarbour(server, link, "AAAAA")).last.shut.cause).toBe("bad-code");
  expect((await Islander.inHarbour(server, link, pupils[0].code)).last.admitted.name).toBe("Bo");
});

test("the right practice and free play links get in through a stream of wrong ones", async () => {
  const server = await withTurns();
  const { id } = await server.post("/sets", { title: "Sums", questions: sums(5) });
  const key = (await server.post(`/sets/${id}/practice`)).link.split("/").at(-1);
  const { link } = await server.post("/harbours/guests", { open: ["duel"] });
  const practise = (typed) => fetch(`${server.origin}/api/practice/${typed}`, { method: "POST" });
  await mistype(() => practise("BBBBBBBBBB"));
  expect((await Islander.inHarbour(server, link)).last.admitted).toBeDefined();
  await Client.join(server, (await (await practise(key)).json()).code, "Bo");
});

test("a code waits for its turn whether it is right or wrong, but a seated pupil does not", async () => {
  const server = await withTurns({ codeTurns: { roomsMs: hour, cardsMs: hour, linksMs: hour } });
  const code = await server.openRoom();
  const pupil = await Client.join(server, code, "Bo");
  for (const guess of ["QBBBBB", "QBBBBC"]) await Client.connect(server, guess);
  const waiting = [code, "QBBBBD"].map(
    (typed) => new Client(server, typed, { role: "pupil", token: "the token of a newcomer" }),
  );
  for (const client of waiting) void client.open();
  await expect.poll(() => waiting.map(({ socket }) => socket.readyState)).toEqual([1, 1]);
  await Promise.all(waiting.map((client) => client.ping()));
  expect(waiting.flatMap(({ messages }) => messages.map(({ type }) => type))).toEqual([
    "pong",
    "pong",
  ]);
  expect((await Client.connect(server, code, "pupil", pupil.hello.token)).view.me.name).toBe("Bo");
});
