// Start-up and a report with a million answers stored, beside the same with one game stored.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withServer } from "../serving.ts";
import { openClassroom, prepareLesson } from "./contenders.ts";
import { multiply } from "./multiply.ts";

const answersEach = 90;
const copies = 371;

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
multiply(join(data, "quizisles.db"), copies, true);
console.log(JSON.stringify({ one_game: one, a_million_answers: await open(data, "COPY200") }));
rmSync(data, { recursive: true });
