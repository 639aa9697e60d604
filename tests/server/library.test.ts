import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { keptPng } from "../support/files.ts";
import { Server, sums } from "../support/server.ts";

const texts = ({ set }) => set.entries.map(({ question }) => question.text);
const reworded = (text) => ({ ...sums(1)[0], text });

async function withSet(questions = sums(2)) {
  const server = await Server.start();
  const { id } = await server.post("/sets", {
    title: "Sums",
    tags: ["Année 5", " année 5", ""],
    questions,
  });
  const edit = (editor, ...entries) => server.post(`/sets/${id}/edits`, { editor, entries });
  return { server, id, edit };
}

test("sets are searched, duplicated, merged, deleted and restored, and outlast a restart", async () => {
  const { server, id } = await withSet();
  const found = async (search) =>
    (await server.get(`/sets?search=${encodeURIComponent(search)}`)).sets.map(({ title }) => title);
  const other = await server.post("/sets", { title: "100% 'more'", questions: sums(3) });
  expect(await found("ANNEE 1 + 100")).toEqual(["Sums"]);
  expect(await found("% 'more")).toEqual(["100% 'more'"]);
  const both = await server.post("/sets", { title: "Both", from: [id, other.id] });
  expect([texts(both), both.set.tags]).toEqual([texts(other), ["Année 5"]]);
  expect(texts(await server.post("/sets", { title: "Copy", from: ["science"] }))).toHaveLength(60);

  await server.call("DELETE", `/sets/${id}`);
  expect((await server.request("GET", `/sets/${id}`)).status).toBe(404);
  expect((await server.request("DELETE", "/sets/science")).status).toBe(404);
  await server.kill();
  await server.launch();
  expect((await server.get("/sets")).deleted).toMatchObject([{ id, questions: 2 }]);
  await server.post(`/sets/${id}/restore`);
  expect(texts(await server.get(`/sets/${id}`))).toHaveLength(2);
});

test("an unfinished question is kept as typed, and left out of the lesson that follows the set", async () => {
  const { server, id, edit } = await withSet();
  await server.post("/config/choose-set", { id });
  const { code } = await server.post("/rooms");
  const unfinished = {
    kind: "number",
    text: " Pi? ",
    choices: [],
    correct: ["three"],
    explanation: "",
    tolerance: "0,",
  };
  const saved = await edit(
    "tab",
    { id: "new", seen: 0, after: "", question: unfinished },
    { id: "1", seen: 0, question: reworded("Changed?") },
  );
  expect(saved.set.entries[0].question).toEqual(unfinished);
  expect(saved.faults).toMatchObject([
    { id: "new", message: 'the right answer "three" is not a number' },
  ]);
  expect((await server.get("/config/get-questions")).questions).toEqual([
    { ...reworded("Changed?"), origin: { set: id, entry: "1" } },
    { ...sums(2)[1], origin: { set: id, entry: "2" } },
  ]);
  expect(
    (await server.get(`/rooms/${code}/report`)).questions.map(({ question }) => question),
  ).toMatchObject(sums(2));
});

test("two tabs lose nothing to each other, and an edit that is sent twice counts once", async () => {
  const { edit } = await withSet();
  const first = { id: "1", seen: 0, question: reworded("First tab") };
  await edit("a", first);
  expect(texts(await edit("a", first))).toEqual(["First tab", "What is 1 + 100?"]);
  expect(texts(await edit("b", { id: "1", seen: 0 }))).toContain("First tab");
  const second = { id: "1", seen: 0, question: reworded("Second tab") };
  await edit("b", second, { id: "2", seen: 0 });
  expect(texts(await edit("b", second))).toEqual(["Second tab", "First tab"]);
  expect(
    texts(await edit("a", { id: "2", seen: 0, question: reworded("Still wanted") })),
  ).toHaveLength(3);
});

test("a picture goes from an import to the pupils, and out again in an export", async () => {
  const server = await Server.start();
  const picture = { alt: "Red", data: keptPng() };
  const file = {
    title: "T",
    tags: ["x"],
    questions: [
      {
        kind: "number",
        text: "Near 7?",
        choices: [],
        correct: ["7"],
        explanation: "",
        tolerance: "1",
        picture,
      },
    ],
  };
  const { title, tags, questions } = await server.post("/import", file);
  const { id } = await server.post("/sets", { title, tags, questions });
  expect(await server.get(`/sets/${id}/export/json`)).toEqual(file);

  await server.post("/config/choose-set", { id });
  await server.post("/config/set-config", { pace: "together" });
  const { code } = await server.post("/rooms");
  const pupil = await Client.join(server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.sprint?.hand.length);
  const [{ card, question }] = pupil.view.sprint.hand;
  expect(JSON.stringify(pupil.messages)).not.toContain("tolerance");
  const served = await fetch(`${server.origin}/pictures/${question.picture.id}`);
  expect([served.headers.get("content-type"), Buffer.from(await served.arrayBuffer())]).toEqual([
    "image/png",
    Buffer.from(picture.data.split(",")[1], "base64"),
  ]);
  await pupil.move({ type: "answer-card", card, picked: [], typed: "8" });
  await pupil.until((view) => view.me.right === 1);
  expect((await server.request("POST", "/pictures", "<svg onload='alert(1)'/>")).status).toBe(400);
});

test("an unclear table is asked about, and then read as the teacher maps it", async () => {
  const server = await Server.start();
  const file = "Sky?,red,blue,tan,1\nSea?,red,tan,blue,2\n";
  const { questions, tables } = await server.post("/import", file);
  expect([questions, tables[0].doubt]).toEqual([[], expect.stringContaining("two ways")]);
  const chosen = [{ table: 0, mapping: { ...tables[0].mapping, key: "from-zero" } }];
  const read = await server.post(
    `/import?tables=${encodeURIComponent(JSON.stringify(chosen))}`,
    file,
  );
  expect(read.questions.map(({ correct }) => correct)).toEqual([["blue"], ["blue"]]);
});

async function withPractice() {
  const { server, id } = await withSet(sums(20));
  const { link } = await server.post(`/sets/${id}/practice`);
  const visit = (method) => fetch(link.replace("/practice/", "/api/practice/"), { method });
  const { code } = await (await visit("POST")).json();
  const pupil = await Client.join(server, code, "Bo");
  await pupil.until((view) => view.sprint?.hand.length);
  return { server, id, visit, code, pupil };
}

test("a pupil practises alone against bots, through a restart, and it is reported", async () => {
  const { server, id, code, pupil } = await withPractice();
  expect(pupil.view.crews.map(({ size }) => size)).toEqual([1, 0, 0, 0]);
  const second = await Client.connect(server, code);
  expect(
    await second.move({ type: "join", name: "Al", look: { colour: 1, hat: 2 } }),
  ).toMatchObject({ cause: "room-full" });
  await pupil.move(pupil.cardMove());
  await server.kill();
  await server.launch();
  await pupil.open();
  await pupil.until((view) => !view.paused && view.me.right === 1);
  expect((await server.get(`/sets/${id}/practice`)).games).toMatchObject([
    { name: "Bo", first: { right: 1 }, room: { code, practisedSet: id } },
  ]);
});

test("practice is suspended while a live game has any of its questions", async () => {
  const { server, id, visit, pupil } = await withPractice();
  await server.post("/rooms");
  expect((await (await visit("GET")).json()).suspended).toBe(false);
  await server.post("/config/confirm-questions", sums(1));
  const { code } = await server.post("/rooms");
  await pupil.until((view) => view.ending);
  expect((await visit("POST")).status).toBe(409);
  expect((await server.get(`/sets/${id}/practice`)).suspendedBy).toBe(code);
  await server.post(`/rooms/${code}/end`);
  expect((await visit("POST")).status).toBe(200);
});

test("a revoked link stops its games and never works again", async () => {
  const { server, id, visit, pupil } = await withPractice();
  expect((await server.call("DELETE", `/sets/${id}/practice`)).link).toBeUndefined();
  await pupil.until((view) => view.ending);
  await server.post(`/sets/${id}/practice`);
  expect([(await visit("GET")).status, (await visit("POST")).status]).toEqual([404, 404]);
});

test("a board's faults are all listed, and a trial finds the home that is favoured", async () => {
  const server = await Server.start();
  const tile = (x, z, type, connections, homePlayerID) => ({
    x,
    z,
    type,
    connections,
    homePlayerID,
  });
  const { faults } = await server.post("/boards/faults", {
    tiles: [tile(0, 0, "home", ["east"], 0), tile(1, 0, "gain", []), tile(5, 5, "gain", ["west"])],
  });
  expect(
    faults.map(
      ({ tile, message }) => `${tile.x} ${message.match(/dead end|no tile|only home|unreachable/)}`,
    ),
  ).toEqual(["1 dead end", "5 no tile", "0 only home", "5 unreachable"]);

  // The second home lies on a long detour, and the first on a short loop.
  const detour = Array.from({ length: 20 }, (_, at) => [
    tile(at + 2, 0, "normal", [at < 19 ? "east" : "north"]),
    tile(at + 2, 1, at < 19 ? "normal" : "home", ["west"], 1),
  ]);
  const loop = [
    tile(0, 0, "home", ["east"], 0),
    tile(1, 0, "gain", ["north", "east"]),
    tile(1, 1, "gain", ["west"]),
    tile(0, 1, "gain", ["south"]),
  ];
  const { games, wins, margin, minutes } = await server.post("/boards/trial", {
    tiles: [...loop, ...detour.flat()],
  });
  expect(games).toBeGreaterThan(0);
  expect(wins[0] + wins[1]).toBeCloseTo(1);
  expect(wins[0] - 0.5).toBeGreaterThan(margin);
  expect(minutes).toBeGreaterThan(0);
});
