// Times Rising Tide: a second of play in WebAssembly, and the server's check of a whole play.
// Both use a town that floods, which has the most wet cells. Their baseline is a town that is saved.
// Usage: node bench/flood.ts
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { viewAfter } from "../web/src/api/changes.ts";
import type { Future, ServerMessage, View } from "../web/src/api/protocol.ts";
import { type FloodCalls, type MapFile, mapNames, mapOf } from "../web/src/isles/flood/calls.ts";
import type { FloodTuning } from "../web/src/isles/flood/types.ts";
import type { Dab, IsleNews } from "../web/src/isles/wire.ts";
import { startEngine } from "../web/src/ui/engine.ts";
import { type Serving, withServer } from "./serving.ts";

const read = <Value>(path: string): Value => JSON.parse(readFileSync(path, "utf8"));
const round = (ms: number): number => Math.round(ms * 10) / 10;
const plays = read<{ map: number; future: Future; dabs: Dab[] }[]>("tests/golden/flood-plays.json");

function dabsOf(map: number, future: Future): Dab[] {
  return plays.find((play) => play.map === map && play.future === future)?.dabs ?? [];
}

/** The dearest second on any of the maps, each second taken as the median of three plays. */
function dearestSecond(engine: FloodCalls, future: Future): number {
  const tuning = read<FloodTuning>("content/flood/tuning.json");
  const play = (name: string, map: number): number[] => {
    const file = read<MapFile>(`content/flood/maps/${name}.json`);
    engine.flood_begin({ tuning, map: mapOf(file), edge: 0 });
    return Array.from({ length: tuning.seconds }, (_, second) => {
      const isDue = ({ tick }: Dab) => Math.floor(tick / tuning.ticksPerSecond) === second;
      const due = dabsOf(map, future).filter(isDue);
      const began = performance.now();
      for (const dab of due) engine.flood_dab(dab);
      engine.flood_run_to((second + 1) * tuning.ticksPerSecond);
      return performance.now() - began;
    });
  };
  const medians = mapNames.flatMap((name, map) => {
    const runs = [1, 2, 3].map(() => play(name, map));
    return (runs[0] ?? []).map(
      (_, second) => runs.map((run) => run[second] ?? 0).sort((one, other) => one - other)[1] ?? 0,
    );
  });
  return round(Math.max(...medians));
}

async function connect({ origin }: Serving, path: string, hello: object) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/ws/${path}`);
  const send = (message: object) => socket.send(JSON.stringify(message));
  const hear = <Heard extends { type: string }>(type: Heard["type"]) =>
    new Promise<Heard>((heard) =>
      socket.addEventListener("message", ({ data }) => {
        const message: Heard = JSON.parse(data);
        if (message.type === type) heard(message);
      }),
    );
  await once(socket, "open");
  send(hello);
  await once(socket, "message");
  return { socket, send, hear };
}

/** From handing a town in to the reply, and how long the server took meanwhile to answer a knock. */
async function timeCheck(server: Serving, future: Future) {
  await server.post("/config/set-config", { pace: "together" });
  const { code } = await server.post<{ code: string }>("/rooms");
  const token = randomUUID();
  const pupil = await connect(server, code, { type: "hello", role: "pupil", token });
  let view: View | undefined;
  pupil.socket.addEventListener("message", ({ data }) => {
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "update") view = viewAfter(view, message);
  });
  const move = { type: "join", name: "Bench", look: { colour: 0, hat: 0 } };
  pupil.send({ type: "attempt", id: 1, move });
  await pupil.hear("update");
  await server.post(`/rooms/${code}/start`);
  await server.post(`/rooms/${code}/orders`, { type: "call-break", isle: "flood" });
  while (view?.isle?.step !== "playing") {
    await server.post(`/rooms/${code}/skip`);
    await sleep(100);
  }

  const isle = await connect(server, "isles", {
    type: "to-break",
    place: code,
    token,
    stage: false,
  });
  const dabs = dabsOf((view.isle.seed >>> 0) % mapNames.length, future);
  const pieces = JSON.stringify({ type: "hand-in-town", dabs }).match(/.{1,1900}/g) ?? [];
  const began = performance.now();
  const done = isle.hear<IsleNews>("errand-done");
  for (const [place, text] of pieces.entries()) {
    isle.send({ type: "errand-part", id: 1, text, last: place === pieces.length - 1 });
  }
  isle.send({ type: "knock" });
  await isle.hear("echo");
  const knockMs = round(performance.now() - began);
  if ("refusal" in (await done)) throw new Error("The server refused the play.");
  const checkMs = round(performance.now() - began);
  for (const { socket } of [pupil, isle]) socket.close();
  return { checkMs, knockMs };
}

export async function measureFlood() {
  const module = await WebAssembly.compile(readFileSync("build/wasm/isles.wasm"));
  const engine = await startEngine<FloodCalls>(module);
  const flood_wasm_ms_per_second = {
    flooded: dearestSecond(engine, "underwater"),
    saved: dearestSecond(engine, "industrial"),
  };
  return withServer(async (server) => {
    const flooded = await timeCheck(server, "underwater");
    const saved = await timeCheck(server, "industrial");
    const flood_check_ms = {
      flooded: flooded.checkMs,
      saved: saved.checkMs,
      knock_meanwhile: flooded.knockMs,
    };
    return { flood_wasm_ms_per_second, flood_check_ms };
  });
}

if (import.meta.main) console.dir(await measureFlood());
