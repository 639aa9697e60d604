// What a class's history costs, and what another room feels meanwhile.
// Usage: node bench/school/year.ts LESSONS
import { mkdtempSync, openAsBlob, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { BackupList, ClassDetails, RoomDetails } from "../../web/src/api/protocol.ts";
import { type Serving, withServer } from "../serving.ts";
import { openClassroom, prepareLesson, takeSeat } from "./contenders.ts";
import { keepAnswering, percentile, tenths } from "./load.ts";
import { multiply } from "./multiply.ts";

const pupils = 35;
const answersEach = 50;
const lessons = Number(process.argv[2]);

async function openFor(server: Serving, classId: number) {
  await server.post("/config/set-config", { classId });
  const { code } = await server.post<RoomDetails>("/rooms");
  await server.post("/config/set-config", { classId: null });
  const url = `${server.origin.replace("http", "ws")}/ws/${code}`;
  return { code, signIn: (card: { code: string }) => takeSeat(url, card.code) };
}

async function playOne(server: Serving): Promise<ClassDetails> {
  await prepareLesson(server, 200);
  const names = Array.from({ length: pupils }, (_, number) => `Pupil ${number}`).join("\n");
  const group = await server.post<ClassDetails>("/classes", { name: "Class", names });
  const { code, signIn } = await openFor(server, group.id);
  const seats = await Promise.all(group.pupils.map(signIn));
  for (const order of ["start", "skip", "skip"]) await server.post(`/rooms/${code}/${order}`);
  while (seats.some(({ next }) => next() === undefined)) await sleep(2);
  for (let given = 0; given < answersEach; given++)
    await Promise.all(seats.map(({ answer }) => answer()));
  await server.post(`/rooms/${code}/end`);
  return group;
}

async function measure(server: Serving, { id, pupils: [first, ...others] }: ClassDetails) {
  if (!first) return;
  const figures: Record<string, object> = {};
  const drain = async (path: string, init?: RequestInit) => {
    await (await server.request(path, init)).body?.pipeTo(new WritableStream());
  };
  const time = async (name: string, act: () => Promise<unknown>) => {
    const neighbour = await openClassroom(server);
    const acks: number[] = [];
    const stop = keepAnswering(neighbour.pupils, 1000, (ms) => acks.push(ms));
    // This starts the count of the most memory that the server has held afresh.
    writeFileSync(`/proc/${server.pid}/clear_refs`, "5");
    const began = performance.now();
    await act();
    const ms = tenths(performance.now() - began);
    await sleep(1000);
    stop();
    await sleep(100);
    await server.post(`/rooms/${neighbour.code}/end`);
    const peak = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
    figures[name] = {
      ms,
      other_room_p99_ms: percentile(acks, 0.99),
      mb: tenths(Number(peak) / 1024),
    };
    console.error(name, figures[name]);
  };
  await time("first_page_after_an_upgrade", () => drain(`/classes/${id}`));
  const { signIn } = await openFor(server, id);
  await time("one_card", () => signIn(first));
  await time("34_cards", () => Promise.all(others.map(signIn)));
  await time("class_page", () => drain(`/classes/${id}`));
  await time("list_of_games", () => drain("/rooms?limit=50"));
  await time("class_csv", () => drain(`/classes/${id}/answers.csv`));
  await time("backup", () => server.post("/backups"));
  const { backups }: BackupList = await (await server.request("/backups")).json();
  const body = await openAsBlob(join(server.data, "backups", backups[0]?.name ?? ""));
  await time("backup_upload", () => drain("/backup-file", { method: "POST", body }));
  await time("erase_pupil", () => drain(`/pupils/${first.id}`, { method: "DELETE" }));
  await time("erase_class", () => drain(`/classes/${id}`, { method: "DELETE" }));
  return { backup_mb: Math.round(body.size / 2 ** 20), ...figures };
}

const data = mkdtempSync(join(tmpdir(), "quizisles-"));
const group = await withServer(playOne, data);
multiply(join(data, "quizisles.db"), lessons - 1);
console.log(JSON.stringify(await withServer((server) => measure(server, group), data)));
rmSync(data, { recursive: true });
process.exit();
