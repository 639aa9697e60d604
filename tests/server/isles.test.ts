// What the server does for the isles: results in a break, and what free play keeps.
import { expect, test } from "vitest";
import { coursesOf } from "../../web/src/isles/trials/calls.ts";
import { readAtlas, shippedRun } from "../support/atlas.ts";
import { Client } from "../support/client.ts";
import { loadEngine } from "../support/engine.ts";
import { classOnBreak, Islander, withBreaks } from "../support/islander.ts";
import { Server } from "../support/server.ts";

const handIn = (run, initials) => ({ type: "hand-in-run", run, initials });
const treasure = readAtlas().islands.flatMap(({ treasures }) => treasures)[0];
const recordsOf = ({ last }, id) => last.ledger.courses.find((each) => each.id === id).records;

/** Holds forward from the warp point to the goal, in the page's own simulation. */
async function runNorth(course) {
  const engine = await loadEngine();
  const atlas = readAtlas();
  atlas.level.spawn = { ...course.warp, z: course.board.z };
  engine.trials_open({ atlas });
  engine.trials_learn({ courses: [course], finds: [] });
  engine.trials_step({ input: { x: 0, z: 0 }, ticks: 10 });
  engine.trials_act();
  engine.trials_step({ input: { x: 0, z: -24 }, ticks: 300 });
  return engine.trials_run();
}

async function harbourOfClass(server) {
  const group = await server.post("/classes", { name: "Otters", names: "Bo\nCy" });
  const { link } = await server.post(`/harbours/${group.id}`, { open: ["flood", "trials"] });
  const enter = (pupil) => Islander.inHarbour(server, link, group.pupils[pupil].code);
  return { group, link, enter };
}

test("a town is replayed, counted on the stage, and projected only when it is picked", async () => {
  const server = await Server.start(withBreaks());
  const { code, pupils, islanders, skip } = await classOnBreak(server, "flood", ["Bo", "Cy"]);
  const stage = await Client.stage(server, code);
  const projector = await Islander.inBreak(server, code, stage);
  const town = (dabs) => ({ type: "hand-in-town", dabs });
  const dab = { tick: 0, tool: "forest", column: 2, row: 2 };
  expect((await islanders[0].run(town([dab]))).refusal).toBe("too-late");
  await skip("playing");
  expect((await islanders[1].run(town([{ ...dab, column: 900 }]))).refusal).toBeDefined();
  expect((await islanders[0].run(town([dab]))).refusal).toBeUndefined();
  await skip("results");
  await stage.until((view) => view.isle.step === "results");
  expect(stage.view.isle.futures.filter(({ towns }) => towns)).toEqual([
    { future: "underwater", towns: 1 },
  ]);
  expect(projector.last.gallery.town).toBeUndefined();

  const { towns } = await server.post(`/rooms/${code}/towns`, { shown: 0 });
  expect(JSON.stringify(towns)).not.toContain("Bo");
  await projector.until((last) => last.gallery.town);
  await pupils[0].until((view) => view.paused);
  expect(islanders[0].last.gallery).toBeUndefined();
  await server.post(`/rooms/${code}/resume`);
  await projector.until((last) => !last.gallery.town);
});

test("a race's run is replayed, and the stage is sent its ghost", async () => {
  const server = await Server.start(withBreaks());
  const { code, pupils, islanders, skip } = await classOnBreak(server, "trials", ["Bo"]);
  const projector = await Islander.inBreak(server, code, await Client.stage(server, code));
  await skip("playing");
  const accepted = [];
  for (const course of coursesOf(readAtlas())) {
    const run = shippedRun(course.id);
    expect((await islanders[0].run(handIn({ ...run, ms: 1000 }))).refusal).toBeDefined();
    if (!(await islanders[0].run(handIn(run))).refusal) accepted.push(run.ms);
  }
  expect(accepted).toHaveLength(1);
  await pupils[0].until((view) => view.isle.mine?.ms === accepted[0]);
  expect(projector.last.gallery.ghosts).toMatchObject([{ ms: accepted[0] }]);
});

test("only a room's own pupils and stage get into its break", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  for (const role of ["pupil", "stage"]) {
    const stranger = await Islander.inBreak(server, code, { hello: { role, token: "a guess" } });
    expect(stranger.last).toEqual({ shut: { type: "shut", cause: "not-found" } });
  }
  for (const path of ["questions/maths.json", "flood/..%2fquestions/maths.json"]) {
    expect((await fetch(`${server.origin}/isle-files/${path}`)).status).toBe(404);
  }
});

test("free play needs a card, and closes for the class's lesson and at the switch", async () => {
  const server = await Server.start();
  const { group, link, enter } = await harbourOfClass(server);
  expect((await Islander.inHarbour(server, link, "WRONG")).last.shut.cause).toBe("bad-code");
  const bo = await enter(0);
  expect(bo.last.admitted).toMatchObject({ name: "Bo", open: ["flood", "trials"] });

  const code = await server.openRoom({ classId: group.id });
  await Client.stage(server, code);
  bo.send({ type: "knock" });
  await bo.until((last) => last.shut?.cause === "paused");
  await server.post(`/rooms/${code}/end`);
  const cy = await enter(1);
  await server.post(`/harbours/${group.id}`, { open: [] });
  await cy.until((last) => last.admitted && last.shut?.cause === "locked");
});

test("records and treasures outlive a restart, are worn on the board and go with the pupil", async () => {
  const server = await Server.start();
  const { group, enter } = await harbourOfClass(server);
  const [bo, run] = [await enter(0), shippedRun("dash")];
  const set = recordsOf(bo, "dash");
  expect((await bo.run(handIn(run, "ASS"))).refusal).toBe("rude-name");
  expect((await bo.run(handIn(run, "<b>"))).refusal).toBe("bad-name");
  const cut = { ...run, inputs: [[100, 0, -24, 0]] };
  for (const bad of [cut, { ...run, ms: run.ms - 100 }, { ...run, version: "older" }]) {
    expect((await bo.run(handIn(bad, "BOB"))).refusal).toBeDefined();
  }
  for (const _ of [1, 2]) expect((await bo.run(handIn(run, "BOB"))).refusal).toBeUndefined();
  const keep = async (what) => (await bo.run({ type: "keep-find", what, pipes: [] })).refusal;
  expect(await keep(treasure.id)).toBeUndefined();
  for (const what of ["door", "staff", "finisher!"]) expect(await keep(what)).toBe("illegal-move");

  await server.kill();
  await server.launch();
  const cy = await enter(1);
  expect(recordsOf(cy, "dash").filter(({ initials }) => initials === "BOB")).toEqual([
    { initials: "BOB", ms: run.ms },
  ]);
  expect(cy.last.ledger.finds).toEqual([]);
  expect((await enter(0)).last.ledger.finds).toContain(treasure.id);
  expect((await cy.run({ type: "fetch-ghost", course: "dash" })).ghost.path).not.toEqual([]);
  const { isles } = await server.get(`/pupils/${group.pupils[0].id}/export.json`);
  expect(isles).toMatchObject([{ records: [{ course: "dash" }] }]);

  const code = await server.openRoom({ classId: group.id });
  const seat = await Client.connect(server, code);
  await seat.move({ type: "claim", code: group.pupils[0].code });
  const look = { colour: 0, hat: 0, extra: treasure.extra };
  expect((await seat.move({ type: "dress", look })).type).toBe("ack");
  await server.post(`/rooms/${code}/end`);
  await server.call("DELETE", `/pupils/${group.pupils[0].id}`);
  expect(recordsOf(await enter(1), "dash")).toEqual(set);
});

test("a made course is its maker's until they finish it, and only its teacher can delete", async () => {
  const server = await Server.start();
  const { group, enter } = await harbourOfClass(server);
  const [bo, cy] = [await enter(0), await enter(1)];
  const [start, goal] = [-8.5, -29.5].map((z) => ({ x: 0, y: 0.9, z }));
  const north = { x: 0, z: -1 };
  const build = { type: "build-course", plan: { start, goal, forward: north, approach: north } };
  expect((await bo.run(build)).refusal).toBe("too-early");
  await bo.run(handIn(shippedRun("dash"), "BOB"));
  expect((await bo.run(build)).refusal).toBeUndefined();
  const made = bo.last.ledger.courses.find(({ id }) => id === bo.last.ledger.draft);
  const run = await runNorth(made);
  expect((await cy.run(handIn(run))).refusal).toBe("not-found");
  expect((await bo.run(handIn(run))).refusal).toBeUndefined();
  await server.kill();
  await server.launch();
  const back = await enter(1);
  expect((await back.run(handIn(run))).refusal).toBeUndefined();

  const { courses, records } = await server.get(`/harbours/${group.id}`);
  expect([courses, records]).toMatchObject([[{ pupil: "Bo", published: true }], [{ pupil: "Bo" }]]);
  const erase = async (teacher) => {
    await teacher.call("DELETE", `/courses/${courses[0].id}`);
    await teacher.call("DELETE", `/records/${records[0].id}`);
    return server.get(`/harbours/${group.id}`);
  };
  expect(await erase(await server.addTeacher("Other"))).toMatchObject({ courses, records });
  expect(await erase(server)).toMatchObject({ courses: [], records: [] });
  await back.until(({ ledger }) => !ledger.courses.some(({ id }) => id === made.id));
});

test("pupils hear the teacher's own dialogue, and a faulty one is refused with its line", async () => {
  const server = await Server.start();
  const bo = await (await harbourOfClass(server)).enter(0);
  const [{ id, text }] = (await server.get("/dialogues?language=fr")).scripts;
  const heard = async () => {
    const { talks } = await bo.run({ type: "fetch-talk", language: "fr" });
    return talks.find((talk) => talk.id === id).frames[0].text;
  };
  const faulty = server.post(`/dialogues/${id}`, { text: 'Keeper\ncalm\n"Hello' });
  await expect(faulty).rejects.toThrow("at line 3");
  await server.post(`/dialogues/${id}`, { text: "Keeper\r\ncalm\r\n“Mind the dike.”" });
  expect(await heard()).toBe("Mind the dike.");
  await server.call("DELETE", `/dialogues/${id}`);
  expect(text).toContain((await heard()).slice(0, 10));
});
