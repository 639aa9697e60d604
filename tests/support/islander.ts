import { randomUUID } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { Client } from "./client.ts";
import { step } from "./player.ts";
import { hurry } from "./server.ts";

/** A bare socket to the isles, which keeps the last news of each type. */
export class Islander {
  last = {};
  lastId = 0;
  onNews = () => {};

  static async arrive(server, hello) {
    const islander = new Islander();
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws/isles`);
    islander.socket = socket;
    onTestFinished(() => socket.close());
    socket.onopen = () => islander.send(hello);
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      islander.last[news.type] = news;
      islander.onNews(news);
    };
    await islander.until((last) => last.admitted || last.shut);
    return islander;
  }

  static inBreak(server, code, { hello: { token, role } }) {
    return Islander.arrive(server, {
      type: "to-break",
      place: code,
      token,
      stage: role === "stage",
    });
  }

  static inHarbour(server, link, card, token = randomUUID()) {
    const [place, look] = [link.split("/").at(-1), { colour: 1, hat: 1 }];
    return Islander.arrive(server, { type: "to-harbour", place, token, card, look });
  }

  send(request) {
    this.socket.send(JSON.stringify(request));
  }

  async run(errand) {
    const id = ++this.lastId;
    const pieces = JSON.stringify(errand).match(/.{1,1900}/gs);
    pieces.forEach((text, place) => {
      this.send({ type: "errand-part", id, text, last: place === pieces.length - 1 });
    });
    await this.until((last) => last["errand-done"]?.id === id);
    return this.last["errand-done"];
  }

  async until(test) {
    await expect.poll(() => Boolean(test(this.last)), { interval: 10, timeout: 40_000 }).toBe(true);
  }
}

/** Breaks wait for the teacher's skip, and a duel lasts about this long. */
export function withBreaks(duelSeconds = 60) {
  return (tuning) => {
    hurry(tuning);
    Object.assign(tuning.breaks, { briefingMs: 200_000, resultsMs: 200_000, ghostsMs: 200_000 });
    tuning.breaks.duelMs = (duelSeconds + 7) * 1000;
  };
}

/** Starts a room's game, in which this pupil gets eight right, and plays on until a break's briefing. */
export async function reachBreak(server, code, pupil, isle) {
  await server.post(`/rooms/${code}/start`);
  await server.order(code, { type: "call-break", isle });
  await pupil.until((view) => view.sprint);
  for (let right = 0; right < 8; right++) await pupil.move(pupil.cardMove(true));
  while (!pupil.view.isle) {
    const isWaiting = pupil.view.sprint || pupil.view.poll;
    await (isWaiting ? step(server, code, pupil, false) : pupil.ping());
  }
}

export async function classOnBreak(server, isle, names) {
  const code = await server.openRoom({ pace: "together" });
  const pupils = [];
  for (const name of names) pupils.push(await Client.join(server, code, name));
  await reachBreak(server, code, pupils[0], isle);
  const islanders = await Promise.all(pupils.map((each) => Islander.inBreak(server, code, each)));
  const skip = async (to) => {
    await server.post(`/rooms/${code}/skip`);
    await pupils[0].until((view) => view.isle?.step === to);
  };
  return { code, pupils, islanders, skip };
}
