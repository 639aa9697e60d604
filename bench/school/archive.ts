// Start-up and a report with a million answers stored, beside the same with one game stored.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { withServer } from "../serving.ts";
import { openClassroom, prepareLesson } from "./contenders.ts";

const answersEach = 90;
const copies = 371;

/** The copies' entries are shuffled together, as if all the games were played at once. */
function multiply(file: string): void {
  const database = new DatabaseSync(file);
  database.exec(`
    BEGIN;
    CREATE TEMP TABLE copy AS WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each
      WHERE n < ${copies}) SELECT n, 'COPY' || n AS name FROM each;
    CREATE TEMP TABLE first AS SELECT * FROM progress;
    INSERT INTO rooms SELECT name, teacher, class, practised_set, title, opened_at, stage_key, one_screen
      FROM copy, rooms;
    INSERT INTO setups SELECT name, setup, checksum FROM copy, setups;
    INSERT INTO words SELECT name, number, seat, words FROM copy, words;
    INSERT INTO progress SELECT id + n, name, last * (${copies} + 1) + n, entries, status, pupils, answers
      FROM copy, first;
    INSERT INTO log SELECT last + log.id * ${copies} + n, game + n, last + previous * ${copies} + n,
      at, seat, attempt, checksum, events FROM first, log CROSS JOIN copy ORDER BY 1;
    COMMIT`);
  database.close();
}

async function open(data: string, code: string) {
  const began = performance.now();
  return withServer(async (server) => {
    await server.request("/config/get-config");
    const { rooms } = await (await server.request("/rooms")).json();
    const ready = performance.now();
    const report = await (await server.request(`/rooms/${code}/report`)).json();
    return {
      answers_stored: rooms.reduce(
        (sum: number, room: { answers: number }) => sum + room.answers,
        0,
      ),
      database_mb: Math.round(statSync(join(data, "quizisles.db")).size / 2 ** 20),
      start_ms: Math.round(ready - began),
      report_ms: Math.round(performance.now() - ready),
      answers_in_report: report.answers.length,
    };
  }, data);
}

const data = mkdtempSync(join(tmpdir(), "quizisles-"));
const played = await withServer(async (server) => {
  await prepareLesson(server, 200);
  const { code, pupils } = await openClassroom(server);
  for (let given = 0; given < answersEach; given++)
    await Promise.all(pupils.map((answer) => answer()));
  await server.post(`/rooms/${code}/end`);
  return code;
}, data);
const one = await open(data, played);
multiply(join(data, "quizisles.db"));
console.log(JSON.stringify({ one_game: one, a_million_answers: await open(data, "COPY200") }));
rmSync(data, { recursive: true });
