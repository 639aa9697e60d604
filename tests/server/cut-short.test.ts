// Play that is interrupted: by the teacher in a break, and by the pupil or the Wi-Fi in free play.
import { expect, test } from "vitest";
import { classOnBreak, Islander, withBreaks } from "../support/islander.ts";
import { Server } from "../support/server.ts";

const dabs = [{ tick: 0, tool: "forest", column: 2, row: 2 }];
const tickOf = ({ last }) => last["duel-news"].duel.tick;

async function castOnce(islander) {
  await islander.until((last) => last["duel-news"]?.duel.tick >= 0);
  const cast = { serial: 1, tick: tickOf(islander), element: "fire", x: 50, y: 50 };
  islander.send({ type: "throw", cast });
  await islander.until((last) => last["duel-news"].confirmed === 1);
}

async function nextNews(islander) {
  const before = islander.last["duel-news"];
  await islander.until((last) => last["duel-news"] !== before);
  return tickOf(islander);
}

async function inDuel() {
  const server = await Server.start(withBreaks());
  const room = await classOnBreak(server, "duel", ["Bo", "Cy"]);
  for (const each of room.islanders) each.send({ type: "seek", calling: "fire" });
  await room.skip("playing");
  await castOnce(room.islanders[0]);
  return { server, ...room };
}

test("Skip scores a duel as it stands", async () => {
  const { pupils, islanders, skip } = await inDuel();
  await skip("results");
  expect(pupils[0].view.isle).toMatchObject({ played: 1, mine: expect.anything() });
  expect(islanders[0].last["last-call"]).toBeUndefined();
});

test("End pays a duel as it stands, even in a pause", async () => {
  const { server, code, pupils } = await inDuel();
  await server.post(`/rooms/${code}/pause`);
  await server.post(`/rooms/${code}/end`);
  await pupils[0].until((view) => view.status === "ended");
  const events = pupils[0].messages.flatMap(({ events = [] }) => events);
  expect(events.filter(({ cause }) => cause === "isle")).not.toEqual([]);
});

test("Skip asks for the towns, waits no longer for a silent device, and twice is once", async () => {
  const server = await Server.start(withBreaks());
  const { code, pupils, islanders, skip } = await classOnBreak(server, "flood", ["Bo", "Cy"]);
  await skip("playing");
  const skips = [1, 2].map(() => server.post(`/rooms/${code}/skip`));
  await islanders[0].until((last) => last["last-call"]);
  expect((await islanders[0].run({ type: "hand-in-town", dabs })).refusal).toBeUndefined();
  islanders[0].send({ type: "all-in" });
  await Promise.all(skips);
  await pupils[0].ping();
  expect(pupils[0].view.isle).toMatchObject({
    step: "results",
    played: 1,
    mine: expect.anything(),
  });
});

test("a duel with a bot stands still while it is held, even through a drop", async () => {
  const server = await Server.start();
  const { link } = await server.post("/harbours/guests", { open: ["duel"] });
  const arrive = () => Islander.inHarbour(server, link, undefined, "the token of one device");
  const bo = await arrive();
  await bo.until((last) => last["no-duel"]);
  bo.send({ type: "seek", calling: "fire", bot: "hard" });
  bo.send({ type: "hold", held: true });
  await bo.run({ type: "fetch-ghost", course: "dash" });
  const held = await nextNews(bo);
  expect(await nextNews(bo)).toBe(held);
  bo.socket.close();
  await expect.poll(() => bo.socket.readyState).toBe(WebSocket.CLOSED);

  const back = await arrive();
  await back.until((last) => last["duel-news"]?.duel.tick === held);
  const ticks = [];
  back.onNews = ({ duel }) => duel && ticks.push(duel.tick);
  back.send({ type: "hold", held: false });
  await back.until(() => tickOf(back) > held);
  expect(ticks).toContain(held);
});

test("a duel with a classmate cannot be held", async () => {
  const server = await Server.start();
  const { link } = await server.post("/harbours/guests", { open: ["duel"] });
  const both = [await Islander.inHarbour(server, link), await Islander.inHarbour(server, link)];
  for (const each of both) each.send({ type: "seek", calling: "fire" });
  await both[0].until((last) => last["duel-news"]);
  both[0].send({ type: "hold", held: true });
  await both[1].until((last) => last["duel-news"]?.duel.tick > 0);
});
