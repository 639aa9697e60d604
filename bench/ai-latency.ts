// Times acknowledgements in a game of 30 pupils, with the AI idle and then with each kind of job.
// Usage: node bench/ai-latency.ts [PHOTO]
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { viewAfter } from "../web/src/api/changes.ts";
import type { JobList, Move, RoomDetails, ServerMessage, View } from "../web/src/api/protocol.ts";
import { type Serving, withServer } from "./serving.ts";

const pupils = 30;
const answers = 20;
const gapMs = 2000;

/** Joins, and returns a way to answer the next question that gives the milliseconds that it took. */
async function seat(url: string): Promise<() => Promise<number>> {
  const socket = new WebSocket(url);
  let view: View | undefined;
  let settle: ((message: ServerMessage) => void) | undefined;
  let id = 0;
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "update") view = viewAfter(view, message);
    if (message.type === "ack" || message.type === "refused" || "ack" in message) settle?.(message);
  };
  const attempt = async (move: Move): Promise<number> => {
    const began = performance.now();
    socket.send(JSON.stringify({ type: "attempt", id: ++id, move }));
    const reply = await new Promise<ServerMessage>((done) => {
      settle = done;
    });
    if (reply.type === "refused") throw new Error(reply.message);
    return performance.now() - began;
  };
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", role: "pupil", token: randomUUID() }));
  await attempt({ type: "join", name: "", look: { colour: 0, hat: 0 } });
  return () =>
    attempt({
      type: "answer-card",
      card: view?.sprint?.hand[0]?.card ?? -1,
      picked: [0],
      typed: "",
    });
}

async function play(
  server: Serving,
  name: string,
  startJob?: () => Promise<unknown>,
): Promise<void> {
  const { code } = await server.post<RoomDetails>("/rooms");
  const url = `${server.origin.replace("http", "ws")}/ws/${code}`;
  const seats = await Promise.all(Array.from({ length: pupils }, () => seat(url)));
  await server.post(`/rooms/${code}/start`);
  await sleep(6000);
  const times: number[] = [];
  const playing = seats.map(async (answer, at) => {
    await sleep((gapMs * at) / pupils);
    for (let given = 0; given < answers; given++) {
      times.push((await Promise.all([answer(), sleep(gapMs)]))[0]);
    }
  });
  const jobs = async (): Promise<JobList["jobs"]> =>
    (await (await server.request("/ai/jobs")).json()).jobs;
  while (times.length < pupils * answers) {
    const last = (await jobs()).at(-1);
    if (last?.state === "failed") throw new Error(last.message);
    if (last?.state !== "waiting") await startJob?.();
    await sleep(1000);
  }
  await Promise.all(playing);
  for (const { id } of await jobs()) await server.request(`/ai/jobs/${id}`, { method: "DELETE" });
  times.sort((a, b) => a - b);
  const at = (share: number): string => `${times[Math.ceil(share * times.length) - 1]?.toFixed(1)}`;
  console.log(`${name}: median ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms`);
}

await withServer(async (server) => {
  const questions = Array.from({ length: 200 }, (_, number) => ({
    text: `What is ${number} + 0?`,
    choices: [`${number}`, `${number + 1}`],
    correct: [`${number}`],
  }));
  await server.post("/config/confirm-questions", questions);
  await server.post("/config/set-config", {
    pace: "together",
    generatedNames: true,
    explain: false,
  });
  await play(server, "idle");
  const task = { type: "write-questions", subject: "Science", age: 10, count: 20 };
  await play(server, "writing", () => server.post("/ai/jobs", task));
  const [photo] = process.argv.slice(2);
  if (!photo) return;
  const body = readFileSync(photo);
  await play(server, "recognising", () =>
    server.request("/ai/jobs/photo", { method: "POST", body }),
  );
});
