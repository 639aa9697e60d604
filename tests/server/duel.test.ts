import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { Bout } from "../../web/src/isles/duel/bout.ts";
import { spotOf } from "../../web/src/isles/duel/controls.ts";
import { loadEngine } from "../support/engine.ts";
import { classOnBreak, Islander, withBreaks } from "../support/islander.ts";
import { program, Server } from "../support/server.ts";

const callings = ["fire", "frost", "arcane"];

function simulate(...mages) {
  const options = mages.flatMap((mage) => ["--mage", mage]);
  const command = ["simulate", "duel", "--games", "1000", "--seed", "1", "--json", ...options];
  return spawnSync(program, command, { encoding: "utf8" });
}
const shareOf = (...mages) => JSON.parse(simulate(...mages).stdout).wins[0] / 1000;

// Its 15,000 duels take minutes under a sanitizer.
test.skipIf(process.env.ASAN_OPTIONS)(
  "each level beats the one below, and the classes are even",
  () => {
    for (const calling of callings) {
      expect(shareOf(`${calling}:normal`, `${calling}:easy`)).toBeGreaterThanOrEqual(0.7);
      expect(shareOf(`${calling}:hard`, `${calling}:normal`)).toBeGreaterThanOrEqual(0.7);
    }
    for (const level of ["easy", "normal", "hard"]) {
      callings.forEach((one, place) => {
        const mages = [one, callings[(place + 1) % 3]].map((calling) => `${calling}:${level}`);
        expect(Math.abs(shareOf(...mages) - 0.5), `${mages}`).toBeLessThanOrEqual(0.1);
      });
    }
  },
);

test("a mage that is misspelt or missing is refused by name", () => {
  expect(simulate("fire:easy", "water:easy")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--mage water:easy must be CLASS:LEVEL"),
  });
  expect(simulate("fire:easy").stderr).toBe("Give --mage twice.\n");
});

test("the WebAssembly gives the native hash for the same casts, and fits its budget", async () => {
  const engine = await loadEngine();
  for (const { truth, casts, hash } of JSON.parse(readFileSync("tests/golden/duel.json", "utf8"))) {
    engine.duel_confirm(truth);
    for (const cast of casts) {
      engine.duel_look({ tick: cast.tick, aim: cast });
      expect(engine.duel_cast(cast)).toEqual(cast);
    }
    engine.duel_look({ tick: 100_000, aim: casts[0] });
    expect(engine.duel_fingerprint()).toBe(hash);
  }
  expect(gzipSync(readFileSync("build/wasm/isles.wasm")).length).toBeLessThanOrEqual(200_000);
});

/** The page's own duel code, 150 ms from the server each way, casting at the bottom left cube. */
async function playFromAfar(islander) {
  // The delay is what is tested, so it is real time.
  const send = (request) => setTimeout(() => islander.send(request), 150);
  const bout = new Bout(await loadEngine(), { send, delayMs: 300 });
  const casts = [];
  bout.hear(({ cast }) => cast && casts.push(bout.live.news.confirmed < cast.serial));
  islander.onNews = (news) =>
    news.type === "duel-news" && setTimeout(() => bout.receive(news, performance.now()), 150);
  const timer = setInterval(() => {
    if (!bout.live) return;
    bout.aim = { ...spotOf(0), element: bout.live.sight.duel.cubes[0].element };
    bout.cast(performance.now());
  }, 30);
  onTestFinished(() => clearInterval(timer));
  return { bout, casts };
}

test("in a break pupils duel across crews, a bot stands in, and a claimed score is nothing", async () => {
  const server = await Server.start(withBreaks(14));
  const names = ["Bo", "Cy", "Di", "Ed"];
  const { code, pupils, islanders, skip } = await classOnBreak(server, "duel", names);
  const { bout, casts } = await playFromAfar(islanders[0]);
  for (const each of islanders) each.send({ type: "seek", calling: "frost" });
  await pupils[0].ping();
  await skip("playing");
  await Promise.all(islanders.map((each) => each.until((last) => last["duel-news"])));
  const rival = names.indexOf(islanders[0].last["duel-news"].rival.name);
  expect(pupils[rival].view.me.crew).not.toBe(pupils[0].view.me.crew);

  const cheat = { type: "score", id: pupils[0].view.isle.id, seat: rival, feat: { percent: 100 } };
  expect(await pupils[rival].move(cheat)).toMatchObject({ type: "refused", cause: "malformed" });
  expect((await islanders[rival].run(cheat)).refusal).toBe("malformed");
  islanders[rival].send(cheat);
  await islanders[0].until((last) => last["duel-news"].hands.some(({ bot }) => bot));

  await islanders[0].until((last) => last["duel-news"].duel.tick > 60);
  await server.post(`/rooms/${code}/pause`);
  // News still comes twice a second. The first may have set out before the pause.
  const ticks = [];
  while (ticks.length < 4) {
    const before = islanders[0].last["duel-news"];
    await islanders[0].until((last) => last["duel-news"] !== before);
    ticks.push(islanders[0].last["duel-news"].duel.tick);
  }
  expect(ticks[3]).toBe(ticks[1]);
  await server.post(`/rooms/${code}/resume`);

  await pupils[0].until((view) => view.isle.step === "results");
  const { duel, side } = bout.live.news;
  expect(duel.mages.map(({ points }) => points > 0)).toEqual([true, true]);
  expect(duel.mages[side]).toMatchObject({ calling: "frost" });
  // Every spell left the wand before the server had heard of it.
  expect(casts.length).toBeGreaterThan(3);
  expect(casts).not.toContain(false);
  expect(pupils[0].view.isle).toMatchObject({ played: 1, edge: 100, mine: expect.anything() });
  expect(pupils[rival].view.isle.mine).toBeUndefined();
});

test("after a restart a break goes on, with a new duel in the time that is left", async () => {
  const server = await Server.start(withBreaks(30));
  const { code, pupils, skip } = await classOnBreak(server, "duel", ["Bo"]);
  await skip("playing");
  await server.kill();
  await server.launch();
  const back = await Islander.inBreak(server, code, pupils[0]);
  back.send({ type: "seek", calling: "fire" });
  await server.post(`/rooms/${code}/resume`);
  await back.until((last) => last["duel-news"]);
  expect(back.last["duel-news"].duel.endsAt / 60).toBeCloseTo(30, -1);
});

test("in free play two classmates meet, and one who comes back has their side again", async () => {
  const server = await Server.start();
  const { link } = await server.post("/harbours/guests", { open: ["duel"] });
  const token = "the token of one device";
  const one = await Islander.inHarbour(server, link, undefined, token);
  const other = await Islander.inHarbour(server, link);
  one.send({ type: "seek", calling: "fire" });
  other.send({ type: "seek", calling: "arcane" });
  await one.until((last) => last["duel-news"]);
  const { id, side } = one.last["duel-news"];
  one.socket.close();
  await other.until((last) => last["duel-news"]?.hands[side].bot);
  const again = await Islander.inHarbour(server, link, undefined, token);
  await again.until((last) => last["duel-news"]?.id === id);
  expect(again.last["duel-news"].hands).toEqual([{ bot: false }, { bot: false }]);
});
