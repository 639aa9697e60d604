import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { RoomSocket } from "./roomSocket.ts";

let sockets = [];

class FakeSocket {
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  receive(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  welcome() {
    this.onopen();
    this.receive({ type: "welcome" });
  }
}

function connect(token = "token") {
  const room = new RoomSocket("ws://room", { role: "pupil", token });
  room.subscribe(() => {});
  sockets.at(-1).welcome();
  return room;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  const items = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
  });
});
afterEach(() => vi.useRealTimers());

test("an unanswered move is sent again under the same id, and an answered one is not", async () => {
  const room = connect();
  const stored = room.send({ type: "buzz", quiz: 1 });
  const attempt = sockets[0].sent[1];
  sockets[0].onclose();
  vi.advanceTimersByTime(300);
  sockets[1].welcome();
  expect(sockets[1].sent[1]).toEqual(attempt);
  sockets[1].receive({ type: "ack", id: attempt.id });
  expect(await stored).toBeUndefined();
  sockets[1].onclose();
  vi.advanceTimersByTime(300);
  sockets[2].welcome();
  expect(sockets[2].sent).toEqual([{ type: "hello", role: "pupil", token: "token" }]);
});

test("a refreshed tab sends what was unanswered, but never for another seat", () => {
  void connect().send({ type: "buzz", quiz: 1 });
  connect("another");
  expect(sockets[1].sent).toHaveLength(1);
  connect();
  expect(sockets[2].sent[1]).toEqual(sockets[0].sent[1]);
  sockets[2].receive({ type: "ack", id: sockets[2].sent[1].id });
  expect(connect().state.queue).toEqual([]);
});

test("a long queue goes out in order, two moves at a time", () => {
  const room = connect();
  for (const card of [1, 2, 3, 4]) void room.send({ type: "answer-card", card });
  const cards = () => sockets[0].sent.slice(1).map(({ move }) => move.card);
  expect(cards()).toEqual([1, 2]);
  sockets[0].receive({ type: "refused", id: sockets[0].sent[1].id, cause: "paused" });
  expect(cards()).toEqual([1, 2, 3]);
});

test("a socket that has gone silent is replaced", () => {
  const room = connect();
  vi.advanceTimersByTime(8000);
  sockets[0].receive({ type: "pong" });
  vi.advanceTimersByTime(8000);
  expect(room.state.online).toBe(true);
  vi.advanceTimersByTime(5000);
  expect([room.state.online, sockets.length]).toEqual([false, 2]);
});

test("a hidden tab whose timers run once a minute keeps a socket that answers, and only that", () => {
  const slowly = globalThis.setTimeout;
  const slowed = vi
    .spyOn(globalThis, "setTimeout")
    .mockImplementation((run) => slowly(run, 60_000));
  onTestFinished(() => slowed.mockRestore());
  const room = connect();
  for (let minute = 0; minute < 5; minute++) {
    vi.advanceTimersByTime(60_000);
    expect(room.state.online).toBe(true);
    sockets[0].receive({ type: "pong" });
  }
  vi.advanceTimersByTime(120_000);
  expect(room.state.online).toBe(false);
});

test("a client that is turned away stops trying", () => {
  const room = connect();
  sockets[0].receive({ type: "refused", cause: "not-found", message: "No." });
  vi.advanceTimersByTime(60_000);
  expect([room.state.turnedAway.cause, sockets.length]).toEqual(["not-found", 1]);
});

test("a pupil pings every second from the start, until the pace turns out to be together", () => {
  connect();
  const pings = () => sockets[0].sent.filter(({ type }) => type === "ping").length;
  vi.advanceTimersByTime(2000);
  expect(pings()).toBe(2);
  sockets[0].receive({ type: "update", view: { pace: "together", status: "playing" } });
  vi.advanceTimersByTime(4000);
  expect(pings()).toBe(3);
});
