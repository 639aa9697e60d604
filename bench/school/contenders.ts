// Each server, and a classroom for it: thirty pupils, a stage and a teacher's console.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { viewAfter } from "../../web/src/api/changes.ts";
import type { Move, RoomDetails, ServerMessage, View } from "../../web/src/api/protocol.ts";
import { everyMs, questions } from "../peers/exchange.ts";
import { type Serving, withServer } from "../serving.ts";

/** Answers a question, and resolves at its acknowledgement. */
export type Pupil = () => Promise<unknown>;

export interface Running {
  pid: number;
  /** Fills a new room with thirty pupils, who have a question before them. */
  openRoom(): Promise<Pupil[]>;
}

export type Contender = <Value>(use: (running: Running) => Promise<Value>) => Promise<Value>;

interface Socket {
  send(text: string): void;
  on(event: "open" | "close", listener: () => void): void;
  on(event: "message", listener: (data: Buffer) => void): void;
}
interface ColyseusRoom {
  roomId: string;
  send(type: string, message: object): void;
  onMessage(type: string, listener: () => void): void;
}
interface ColyseusClient {
  create(name: string, options: object): Promise<ColyseusRoom>;
  joinById(id: string, options: object): Promise<ColyseusRoom>;
}
interface IoSocket {
  once(event: "connect", listener: () => void): void;
  emitWithAck(event: string, ...message: object[]): Promise<unknown>;
}

const load = createRequire(new URL("../peers/", import.meta.url));
const pick = () => Math.floor(Math.random() * 4);
const thirty = <Value>(make: () => Promise<Value>) => Promise.all(Array.from({ length: 30 }, make));

/** It begins at any point of the interval, and does not keep the process alive. */
function every(ms: number, act: () => unknown): void {
  setTimeout(() => setInterval(act, ms).unref(), Math.random() * ms).unref();
}

/** The bytes that Quiz Isles has sent to pupils. */
export const heard = { bytes: 0 };

async function connect(url: string, role: string, token: string): Promise<Socket> {
  const Ws: new (address: string) => Socket = load("ws");
  const socket = new Ws(url);
  await new Promise<void>((opened) => socket.on("open", opened));
  socket.send(JSON.stringify({ type: "hello", role, token }));
  every(everyMs.ping, () => socket.send('{"type":"ping"}'));
  return socket;
}

/** A seat on a bare socket, for a guest unless a class card's code is given. */
export async function takeSeat(url: string, card?: string) {
  const socket = await connect(url, "pupil", randomUUID());
  let view: View | undefined;
  let id = 0;
  let waiting: PromiseWithResolvers<void> | undefined;
  socket.on("message", (data) => {
    heard.bytes += data.length;
    const message: ServerMessage = JSON.parse(data.toString());
    if (message.type === "update") view = viewAfter(view, message);
    if (message.type === "refused") waiting?.reject(new Error(message.message));
    if (message.type === "ack" || (message.type === "update" && message.ack)) waiting?.resolve();
  });
  socket.on("close", () => waiting?.reject(new Error("A pupil was dropped.")));
  const send = (move: Move) => socket.send(JSON.stringify({ type: "attempt", id: ++id, move }));
  const attempt = (move: Move) => {
    send(move);
    waiting = Promise.withResolvers();
    return waiting.promise;
  };
  await attempt(
    card ? { type: "claim", code: card } : { type: "join", name: "", look: { colour: 0, hat: 0 } },
  );
  const next = () => view?.sprint?.hand[0]?.card;
  const answer = () => {
    const count = view?.sprint?.hand[0]?.question.choices.length ?? 0;
    const given = count > 0 ? { picked: [pick() % count], typed: "" } : { picked: [], typed: "12" };
    return attempt({ type: "answer-card", card: next() ?? -1, ...given });
  };
  return { send, next, answer };
}

/** One long round of questions, so that the load is even. Repeats make a set of the size wanted. */
export async function prepareLesson(server: Serving, size: number): Promise<void> {
  const set = Array.from({ length: size }, (_, number) => {
    const question = questions[number % questions.length];
    return { ...question, text: `${number + 1}. ${question?.text}` };
  });
  await server.post("/config/confirm-questions", set);
  const config = { pace: "together", timeLimit: 300, generatedNames: true, explain: false };
  await server.post("/config/set-config", config);
}

export async function openClassroom(server: Serving) {
  const { code, stageUrl } = await server.post<RoomDetails>("/rooms");
  const url = `${server.origin.replace("http", "ws")}/ws/${code}`;
  // The dashboard watches as a stage does, and asks for the rest.
  for (let screen = 0; screen < 2; screen++)
    await connect(url, "stage", new URL(stageUrl).hash.slice(1));
  every(everyMs.console, () =>
    server.request(`/rooms/${code}/console`).then(
      (reply) => reply.text(),
      () => {},
    ),
  );
  const seats = await thirty(() => takeSeat(url));
  for (const order of ["start", "skip", "skip"]) await server.post(`/rooms/${code}/${order}`);
  while (seats.some(({ next }) => next() === undefined)) await sleep(2);
  return { code, url, pupils: seats.map(({ answer }): Pupil => answer) };
}

type Opener = (url: string) => Promise<Pupil[]>;

function peer(file: string, openRoom: Opener, stores = false): Contender {
  return async (use) => {
    const data = mkdtempSync(join(tmpdir(), "peer-"));
    const command = [`bench/peers/${file}`, stores ? join(data, "answers.db") : ""];
    const server = spawn(process.execPath, command, {
      env: { NODE_ENV: "production" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [port] = await once(server.stdout, "data");
    const url = `http://127.0.0.1:${Number.parseInt(`${port}`, 10)}`;
    return use({ pid: server.pid ?? 0, openRoom: () => openRoom(url) }).finally(() => {
      server.kill("SIGKILL");
      rmSync(data, { recursive: true });
    });
  };
}

const openInColyseus: Opener = async (url) => {
  const client: ColyseusClient = new (load("@colyseus/sdk").Client)(url);
  const stage = await client.create("classroom", { stage: true });
  const teacher = await client.joinById(stage.roomId, { stage: true });
  const pupils = await thirty(() => client.joinById(stage.roomId, {}));
  for (const room of [stage, teacher, ...pupils]) {
    for (const type of ["pong", "news", "console"]) room.onMessage(type, () => {});
    every(everyMs.ping, () => room.send("ping", {}));
  }
  every(everyMs.console, () => teacher.send("console", {}));
  return pupils.map((room) => {
    let id = 0;
    let settle = () => {};
    room.onMessage("marked", () => settle());
    return () => {
      room.send("answer", { id: ++id, picked: pick() });
      return new Promise<void>((done) => {
        settle = done;
      });
    };
  });
};

const openInSocketIo: Opener = async (url) => {
  const room = randomUUID();
  const enter = async (stage: boolean) => {
    const options = { transports: ["websocket"], forceNew: true, auth: { room, stage } };
    const socket: IoSocket = load("socket.io-client").io(url, options);
    await new Promise<void>((connected) => socket.once("connect", connected));
    every(everyMs.ping, () => socket.emitWithAck("ping"));
    return socket;
  };
  const [, teacher] = [await enter(true), await enter(true)];
  every(everyMs.console, () => teacher.emitWithAck("console"));
  return thirty(async () => {
    const socket = await enter(false);
    let id = 0;
    return () => socket.emitWithAck("answer", { id: ++id, picked: pick() });
  });
};

export const contenders: Record<string, Contender> = {
  quizisles: (use) =>
    withServer(async (server) => {
      await prepareLesson(server, 60);
      return use({ pid: server.pid, openRoom: async () => (await openClassroom(server)).pupils });
    }),

  colyseus: peer("colyseus.ts", openInColyseus),
  colyseus_storing: peer("colyseus.ts", openInColyseus, true),
  socket_io: peer("socketio.ts", openInSocketIo),
};
