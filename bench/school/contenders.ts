// Each server, and a pupil for it.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import type { Move, RoomDetails, ServerMessage, View } from "../../web/src/api/protocol.ts";
import { questions } from "../peers/exchange.ts";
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
  create(name: string): Promise<ColyseusRoom>;
  joinById(id: string): Promise<ColyseusRoom>;
}
interface IoSocket {
  once(event: "connect", listener: () => void): void;
  emitWithAck(event: string, message: object): Promise<unknown>;
}

const load = createRequire(new URL("../peers/", import.meta.url));
const pick = () => Math.floor(Math.random() * 4);
const thirty = <Value>(make: () => Promise<Value>, less = 0) =>
  Promise.all(Array.from({ length: 30 - less }, make));

/** A seat on a bare socket. */
export async function takeSeat(url: string) {
  const Ws: new (address: string) => Socket = load("ws");
  const socket = new Ws(url);
  let view: View | undefined;
  let id = 0;
  let waiting: PromiseWithResolvers<void> | undefined;
  socket.on("message", (data) => {
    const message: ServerMessage = JSON.parse(data.toString());
    if (message.type === "update") view = message.view;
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
  await new Promise<void>((opened) => socket.on("open", opened));
  socket.send(JSON.stringify({ type: "hello", role: "pupil", token: randomUUID() }));
  await attempt({ type: "join", name: "", look: { colour: 0, hat: 0 } });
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
  const { code } = await server.post<RoomDetails>("/rooms");
  const url = `${server.origin.replace("http", "ws")}/ws/${code}`;
  const seats = await thirty(() => takeSeat(url));
  for (const order of ["start", "skip", "skip"]) await server.post(`/rooms/${code}/${order}`);
  while (seats.some(({ next }) => next() === undefined)) await sleep(2);
  return { code, url, pupils: seats.map(({ answer }): Pupil => answer) };
}

function peer(file: string, openRoom: (url: string) => Promise<Pupil[]>): Contender {
  return async (use) => {
    const server = spawn(process.execPath, [`bench/peers/${file}`], {
      env: { NODE_ENV: "production" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [port] = await once(server.stdout, "data");
    const url = `http://127.0.0.1:${Number.parseInt(`${port}`, 10)}`;
    return use({ pid: server.pid ?? 0, openRoom: () => openRoom(url) }).finally(() =>
      server.kill("SIGKILL"),
    );
  };
}

export const contenders: Record<string, Contender> = {
  quizisles: (use) =>
    withServer(async (server) => {
      await prepareLesson(server, 60);
      return use({ pid: server.pid, openRoom: async () => (await openClassroom(server)).pupils });
    }),

  colyseus: peer("colyseus.ts", async (url) => {
    const client: ColyseusClient = new (load("@colyseus/sdk").Client)(url);
    const first = await client.create("classroom");
    const rooms = [first, ...(await thirty(() => client.joinById(first.roomId), 1))];
    return rooms.map((room) => {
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
  }),

  socket_io: peer("socketio.ts", (url) => {
    const options = { transports: ["websocket"], forceNew: true, auth: { room: randomUUID() } };
    return thirty(async () => {
      const socket: IoSocket = load("socket.io-client").io(url, options);
      await new Promise<void>((connected) => socket.once("connect", connected));
      let id = 0;
      return () => socket.emitWithAck("answer", { id: ++id, picked: pick() });
    });
  }),
};
