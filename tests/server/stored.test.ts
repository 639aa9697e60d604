// What an earlier release stored must open whole. tests/stored has a database of each format.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { oneOfEach } from "../support/kinds.ts";
import { standingOf, step } from "../support/player.ts";
import { endSoon, hurry, program, Server, scratch } from "../support/server.ts";

const formats = readdirSync("tests/stored")
  .filter((name) => name.endsWith(".db"))
  .map((name) => Number(name.match(/\d+/)[0]));

function versionOf(file) {
  const database = new DatabaseSync(file);
  onTestFinished(() => database.close());
  return database.prepare("PRAGMA user_version").get().user_version;
}

async function serverOn(format, edit) {
  const server = new Server(scratch(), (tuning) => {
    hurry(tuning, 500);
    endSoon(tuning);
  });
  onTestFinished(() => server.kill());
  mkdirSync(server.data);
  copyFileSync(`tests/stored/format-${format}.db`, join(server.data, "quizisles.db"));
  if (edit) {
    using database = new DatabaseSync(join(server.data, "quizisles.db"));
    edit(database);
  }
  await server.launch();
  return server;
}

test("a database of today's format is among those kept", async () => {
  const server = await Server.start();
  expect(formats).toContain(versionOf(join(server.data, "quizisles.db")));
});

test.each(formats)(
  "every game of format %i opens where it stopped, and is played to its end",
  async (format) => {
    const server = await serverOn(format);
    const games = JSON.parse(readFileSync(`tests/stored/format-${format}.json`, "utf8"));
    const finish = async ({ code, standing, answers, points, standWon }) => {
      expect((await server.get(`/rooms/${code}/report`)).answers).toHaveLength(answers);
      const pupil = await Client.connect(server, code, "pupil", `token-of-the-pupil-in-${code}`);
      expect(pupil.view.me.name).toBe("Bo");
      expect(pupil.view.crews.map((crew) => crew.points)).toEqual(points);
      expect(pupil.view.standWon).toBe(standWon);
      const stood = new Set();
      pupil.onUpdate = (view) => stood.add(standingOf(view));
      pupil.onUpdate(pupil.view);
      if (pupil.view.paused) await server.post(`/rooms/${code}/resume`);
      else if (!pupil.view.ending && !pupil.view.introduction)
        await server.post(`/rooms/${code}/start`);
      await pupil.until((view) => !view.paused);
      // A restart calls an introduction off.
      expect([...stood]).toContain(standing.replace(" introduction", ""));
      while (!pupil.view.ending)
        await step(server, code, pupil).catch((refusal) =>
          pupil.until((view) => view.ending).catch(() => Promise.reject(refusal)),
        );
      expect((await server.get(`/rooms/${code}/report`)).answers.length).toBeGreaterThanOrEqual(
        answers,
      );
    };
    await Promise.all(games.map(finish));
    const { rooms } = await server.get("/rooms");
    expect(rooms.map(({ status }) => status)).toEqual(games.map(() => "ended"));
  },
);

test.each(formats)("the library, lesson and class of format %i are whole", async (format) => {
  const server = await serverOn(format);
  const { questions } = await server.get("/config/get-questions");
  expect(questions).toHaveLength(12);
  const picture = await fetch(`${server.origin}/pictures/${questions[0].picture.id}`);
  expect(picture.headers.get("content-type")).toBe("image/png");
  expect((await server.get("/sets")).sets.find(({ title }) => title === "Sums")).toMatchObject({
    tags: ["maths"],
    hasPractice: true,
  });
  expect(await server.get("/config/get-config")).toMatchObject({ quizMode: "TIME_RUSH" });
  expect((await server.get("/config/get-backgrounds")).board).toBeTruthy();
  expect(JSON.stringify(await server.get("/boards"))).toContain('"number":4');
  const { current, lessons } = await server.get("/lessons");
  expect(lessons).toMatchObject([{ id: current, name: "", questions: 12 }]);
  const copy = await server.post("/lessons", { from: current });
  expect(copy).toEqual({ ...lessons[0], id: copy.id });
  expect((await server.request("GET", "/config/get-background-image")).status).toBe(200);
  expect((await server.get("/classes/1")).pupils.map(({ name }) => name)).toEqual(["Bo", "李"]);
});

test.each(formats.filter((format) => format >= 5))(
  "a set of every kind of format %i is whole, with its pictures and its sound",
  async (format) => {
    const server = await serverOn(format);
    const { id } = (await server.get("/sets")).sets.find(({ title }) => title === "Kinds");
    const { questions } = await server.get(`/sets/${id}/export/json`);
    expect(JSON.stringify(questions).match(/"data:(image|audio)/g)).toHaveLength(4);
    const { set } = await server.get(`/sets/${id}`);
    expect(set.entries.map(({ question }) => question)).toEqual(
      Object.values(await oneOfEach(server)),
    );
  },
);

test("each teacher's one lesson of format 3 becomes their first planned one", async () => {
  const server = await serverOn(3, (database) =>
    database.exec(`
      INSERT INTO teachers (id, name) VALUES (2, 'Ms Lee'), (3, 'Mr Ali');
      INSERT INTO lesson_parts SELECT 2, part,
        CAST(json_set(CAST(body AS TEXT), '$.boardNumber', 4, '$.minutes', 7) AS BLOB)
        FROM lesson_parts WHERE part = 'config';
      INSERT INTO lesson_parts SELECT 2, part, body FROM lesson_parts WHERE part = 'board';
      INSERT INTO backgrounds SELECT 2, NULL, 'quiz', picture FROM backgrounds LIMIT 1;`),
  );
  const found = [];
  for (const id of [2, 3]) {
    const { url } = await server.post(`/teachers/${id}/invite`);
    const key = new URL(url).hash.slice(1);
    const teacher = await server.signIn("/invitation", { key, password: "a long password" });
    const [{ set, config }, ...others] = (await teacher.get("/lessons")).lessons;
    const places = Object.keys(await teacher.get("/config/get-backgrounds"));
    found.push([set, config.boardNumber, config.minutes, places, others]);
  }
  expect(found).toEqual([
    ["general-knowledge", 4, 7, ["quiz"], []],
    ["general-knowledge", 1, 25, [], []],
  ]);
});

test("an older database is backed up as it was before it is upgraded", async () => {
  const server = await serverOn(1);
  const { backups } = await server.get("/backups");
  expect(backups).toMatchObject([{ cause: "upgrade" }]);
  expect(versionOf(join(server.data, "backups", backups[0].name))).toBe(1);
  await server.kill();
  await server.launch();
  expect((await server.get("/backups")).backups).toHaveLength(1);
});

test("a newer format is refused, and left as it is", () => {
  const data = scratch();
  const file = join(data, "quizisles.db");
  copyFileSync("tests/stored/format-1.db", file);
  const database = new DatabaseSync(file);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA user_version = 999");
  database.close();
  const before = readFileSync(file);
  const options = ["--host", "127.0.0.1", "--port", "0", "--no-browser"];
  for (const command of [
    ["serve", ...options, "--data", data],
    ["restore", file, "--data", scratch()],
  ]) {
    const { status, stderr } = spawnSync(program, command, { encoding: "utf8", timeout: 20_000 });
    expect([status, stderr]).toEqual([1, expect.stringContaining("saved by a newer Quiz Isles")]);
  }
  expect(readFileSync(file).equals(before)).toBe(true);
});
