// The server's processor time for fifteen duels at once, beside the same thirty pupils not duelling.
// Usage: node bench/duel.ts
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { HarbourDetails } from "../web/src/api/protocol.ts";
import type { DuelNews, IsleNews, IsleRequest } from "../web/src/isles/wire.ts";
import { microsecondsUsed, tenths } from "./school/load.ts";
import { withServer } from "./serving.ts";

const measuredMs = 20_000;
// As fast as the cooldown allows.
const castEveryMs = 850;

async function arrive(url: string, place: string) {
  const socket = new WebSocket(url);
  const send = (request: IsleRequest) => socket.send(JSON.stringify(request));
  let duel: DuelNews | undefined;
  let serial = 0;
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const news: IsleNews = JSON.parse(data);
    if (news.type === "duel-news") duel = news;
  };
  await once(socket, "open");
  send({ type: "to-harbour", place, token: randomUUID(), look: { colour: 0, hat: 0 } });
  await sleep(castEveryMs / 30);
  const cast = () => {
    if (!duel) return;
    const { tick, cubes } = duel.duel;
    const spell = { serial: ++serial, tick, element: cubes[0]?.element ?? "fire", x: 50, y: 50 };
    send({ type: "throw", cast: spell });
  };
  const timers = [setInterval(() => send({ type: "knock" }), 4000), setInterval(cast, castEveryMs)];
  return { send, confirmed: () => duel?.confirmed ?? 0, stop: () => timers.forEach(clearInterval) };
}

export function measureDuels() {
  return withServer(async ({ pid, origin, post }) => {
    const { link = "" } = await post<HarbourDetails>("/harbours/guests", { open: ["duel"] });
    const url = `${origin.replace("http", "ws")}/ws/isles`;
    const pupils = [];
    while (pupils.length < 30) pupils.push(await arrive(url, link.split("/").at(-1) ?? ""));
    const percentOfCore = async () => {
      const before = microsecondsUsed(pid);
      await sleep(measuredMs);
      const { user, kernel } = microsecondsUsed(pid);
      return tenths((user + kernel - before.user - before.kernel) / measuredMs / 10);
    };
    const idle = await percentOfCore();
    for (const { send } of pupils) send({ type: "seek", calling: "fire" });
    await sleep(3000);
    const duelling = await percentOfCore();
    for (const { stop } of pupils) stop();
    return {
      duel_percent_of_a_core: { fifteen_duels: duelling, no_duels: idle },
      duel_casts: pupils.reduce((sum, { confirmed }) => sum + confirmed(), 0),
      wasm_gzipped_kb: tenths(gzipSync(readFileSync("build/wasm/isles.wasm")).length / 1000),
    };
  });
}

if (import.meta.main) console.dir(await measureDuels());
