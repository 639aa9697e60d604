// A corrected key must reach every place where its question is next asked.
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { readCsv } from "../support/csv.ts";
import { Server, sums } from "../support/server.ts";

const wrongKey = { ...sums(1)[0], correct: ["200"] };
const moon = {
  kind: "text",
  text: "Our satellite?",
  choices: [],
  correct: ["moon"],
  explanation: "",
};

async function withSet(questions = [wrongKey, moon]) {
  const server = await Server.start();
  const { id } = await server.post("/sets", { title: "Mine", questions });
  await server.post("/config/choose-set", { id });
  await server.post("/config/set-config", { pace: "together", numberOfPlayers: 2 });
  return { server, id };
}

const open = async (teacher) => (await teacher.post("/rooms")).code;
const keysOf = (questions) => questions.map(({ correct }) => correct);
const lessonKeys = async (teacher) =>
  keysOf((await teacher.get("/config/get-questions")).questions);
const setKeys = async (teacher, id) =>
  keysOf((await teacher.get(`/sets/${id}`)).set.entries.map(({ question }) => question));
const asked = async (teacher, code) =>
  (await teacher.get(`/rooms/${code}/report`)).questions.map(({ question }) => question);
const setKey = (teacher, code, question, correct) =>
  teacher.order(code, { type: "set-key", question, correct });
const edit = (teacher, id, entry, question) =>
  teacher.post(`/sets/${id}/edits`, {
    editor: "tab",
    entries: [{ id: entry, seen: 99, question }],
  });

async function enrol(server, code, pupil) {
  const client = await Client.connect(server, code);
  await client.move({ type: "claim", code: pupil.code });
  return client;
}

/** A pupil of a new class misses both questions, and the lesson moves on to other ones. */
async function missBoth(server) {
  const group = await server.post("/classes", { name: "Five", names: "Bo\nKit" });
  await server.post("/config/set-config", { classId: group.id });
  const code = await open(server);
  const pupil = await enrol(server, code, group.pupils[0]);
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.sprint);
  for (const { card, question } of pupil.view.sprint.hand) {
    const typed = question.kind === "text";
    const picked = typed ? [] : [question.choices.indexOf("400")];
    await pupil.move({ type: "answer-card", card, picked, typed: typed ? "luna" : "" });
  }
  await server.post(`/rooms/${code}/end`);
  const reviews = async () => {
    const next = await server.openRoom();
    await enrol(server, next, group.pupils[0]);
    return (await asked(server, next)).slice(60);
  };
  return { code, group, reviews };
}

test("a key changed in a report reaches the set, its copies and the lesson, and so does Undo", async () => {
  const { server, id } = await withSet();
  const copy = await server.post("/sets", { title: "Copy", from: [id] });
  const other = await server.post("/sets", {
    title: "Other",
    questions: [{ ...moon, correct: ["ISS"] }],
  });
  const code = await open(server);
  await setKey(server, code, 0, ["100"]);
  await setKey(server, code, 1, ["moon", "luna"]);
  const mended = [["100"], ["moon", "luna"]];
  expect(await setKeys(server, id)).toEqual(mended);
  expect(await setKeys(server, copy.id)).toEqual(mended);
  expect(await lessonKeys(server)).toEqual(mended);
  expect(await setKeys(server, other.id)).toEqual([["ISS"]]);
  await setKey(server, code, 1, ["moon"]);
  expect(await setKeys(server, id)).toEqual([["100"], ["moon"]]);
  await expect(setKey(server, code, 0, ["7"])).rejects.toThrow("not one of its choices");
  expect(await setKeys(server, id)).toEqual([["100"], ["moon"]]);
});

test("answers accepted in two games are both kept, even after the question is reworded", async () => {
  const { server, id } = await withSet();
  const [first, second] = [await open(server), await open(server)];
  await edit(server, id, "2", { ...moon, text: "What circles the Earth?" });
  await setKey(server, first, 1, ["moon", "luna"]);
  await setKey(server, second, 1, ["moon", "lune"]);
  expect((await setKeys(server, id))[1]).toEqual(["moon", "luna", "lune"]);
});

test("a correction to a set that cannot be edited holds for that teacher alone", async () => {
  const { server, id } = await withSet();
  await server.post(`/sets/${id}/shared`);
  const colleague = await server.addTeacher("Colleague");
  await colleague.post("/config/choose-set", { id });
  await setKey(colleague, await open(colleague), 0, ["300"]);
  await colleague.post("/config/choose-set", { id });
  expect((await lessonKeys(colleague))[0]).toEqual(["300"]);
  expect((await setKeys(server, id))[0]).toEqual(["200"]);

  await edit(server, id, "1", sums(1)[0]);
  expect((await lessonKeys(colleague))[0]).toEqual(["100"]);
  await server.call("DELETE", `/sets/${id}/shared`);
  await server.kill();
  await server.launch();
  expect((await lessonKeys(colleague))[0]).toEqual(["100"]);
});

test("a correction holds for a built-in set and for questions that were uploaded", async () => {
  const server = await Server.start();
  const { set, questions } = await server.get("/config/get-questions");
  const place = questions.findIndex(({ kind }) => kind === "choice");
  const other = questions[place].choices.find(
    (choice) => !questions[place].correct.includes(choice),
  );
  await setKey(server, await open(server), place, [other]);
  expect((await setKeys(server, set))[place]).toEqual([other]);
  await setKey(server, await server.openRoom(), 0, ["300"]);
  expect((await lessonKeys(server))[0]).toEqual(["300"]);
});

test("a question mended in the library is mended in pupils' reviews, and one taken out goes", async () => {
  const { server, id } = await withSet();
  const { code, reviews } = await missBoth(server);
  const mended = { ...sums(1)[0], text: "What do 0 and 100 make?" };
  await edit(server, id, "1", mended);
  await edit(server, id, "2", undefined);
  expect(await reviews()).toMatchObject([mended]);
  expect(await asked(server, code)).toMatchObject([wrongKey, moon]);
});

test("a room takes the library's latest wording when it starts, and keeps it", async () => {
  const { server, id } = await withSet();
  const code = await open(server);
  await edit(server, id, "1", sums(1)[0]);
  await server.post(`/rooms/${code}/start`);
  await edit(server, id, "1", sums(2)[1]);
  await server.kill();
  await server.launch();
  expect((await asked(server, code))[0]).toMatchObject(sums(1)[0]);
  const next = await server.post(`/rooms/${code}/again`, {});
  await server.post(`/rooms/${next.code}/start`);
  expect((await asked(server, next.code))[0]).toMatchObject(sums(2)[1]);
});

test("a lesson follows its set again after Delete and Undo", async () => {
  const { server, id } = await withSet();
  await server.call("DELETE", `/sets/${id}`);
  expect((await server.get("/config/get-questions")).set).toBeUndefined();
  await server.post(`/sets/${id}/restore`);
  expect((await server.get("/config/get-questions")).set).toBe(id);
  await edit(server, id, "1", sums(1)[0]);
  expect((await lessonKeys(server))[0]).toEqual(["100"]);
});

test("the missed questions become one set, which follows the questions' own", async () => {
  const { server, id } = await withSet();
  const { code } = await missBoth(server);
  const { set } = await server.post(`/rooms/${code}/missed-set`);
  expect((await server.post(`/rooms/${code}/missed-set`)).set).toBe(set);
  expect((await server.get("/sets")).sets).toContainEqual(
    expect.objectContaining({ id: set, title: "Missed in Mine", questions: 2, own: true }),
  );
  await edit(server, id, "1", sums(1)[0]);
  expect(await lessonKeys(server)).toEqual([["100"], ["moon"]]);
});

test("a report and its CSV give a pupil the same name after a rename or a match", async () => {
  const { server } = await withSet();
  const { code, group } = await missBoth(server);
  const names = async () => {
    const [row] = await readCsv(await server.request("GET", `/rooms/${code}/answers.csv`));
    return [(await server.get(`/rooms/${code}/report`)).pupils[0].name, row.Pupil];
  };
  await server.post(`/pupils/${group.pupils[0].id}`, { name: "Bodil" });
  expect(await names()).toEqual(["Bodil", "Bodil"]);
  await server.order(code, { type: "match", seat: 0, pupil: group.pupils[1].id });
  expect(await names()).toEqual(["Kit", "Kit"]);
});

test("reordering or rewording a question does not lift its practice link's suspension", async () => {
  const { server, id } = await withSet([sums(1)[0]]);
  const copy = await server.post("/sets", { title: "Copy", from: [id] });
  await open(server);
  await edit(server, id, "1", { ...sums(1)[0], text: "0 + 100?" });
  await edit(server, copy.id, "1", { ...sums(1)[0], choices: ["400", "100", "7"] });
  for (const set of [id, copy.id]) {
    expect((await server.post(`/sets/${set}/practice`)).suspendedBy).toBeDefined();
  }
});

test("a held card cannot be answered once an ended game has been loaded again", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together" });
  const pupil = await Client.join(server, code, "Bo");
  await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => view.sprint);
  const held = pupil.cardMove();
  await server.post(`/rooms/${code}/end`);
  await server.kill();
  await server.launch();
  await pupil.open();
  expect(await pupil.move(held)).toMatchObject({ cause: "game-over" });
});

test("POST mark gives a game's verdict, or says why the question cannot be played", async () => {
  const server = await Server.start();
  const mark = async (correct, typed, language) => {
    const question = { kind: "number", text: "How many?", correct: [correct] };
    return (await server.post("/mark", { question, typed, language })).verdict;
  };
  expect(await mark("1.5", "1,500", "fr")).toBe("right");
  expect(await mark("1.5", "1,500", "en")).toBe("wrong");
  expect(await mark("35", "35 cm", "en")).toBe("retry");
  await expect(mark("many", "3", "en")).rejects.toThrow(/400 .*not a number/);
});

test("POST questions/faults names each unfinished question by its place", async () => {
  const server = await Server.start();
  const fit = {
    kind: "choice",
    text: "Which?",
    choices: ["a", "b"],
    correct: ["a"],
    explanation: "",
  };
  const number = { ...fit, kind: "number", correct: ["many"] };
  const faults = await server.post("/questions/faults", [
    fit,
    { ...fit, choices: ["a", "a "] },
    number,
  ]);
  expect(faults).toMatchObject([
    { id: "1", message: "two of its choices are the same" },
    { id: "2", messagePhrase: { key: 'the right answer "{}" is not a number', parts: ["many"] } },
  ]);
});
