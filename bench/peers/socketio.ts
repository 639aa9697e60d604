// A socket.io server, with WebSocket as its only transport and its own acknowledgements.
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { type Answer, everyMs, Game } from "./exchange.ts";

interface Socket {
  id: string;
  handshake: { auth: { room: string; stage?: boolean } };
  join(room: string): void;
  on(event: "ping" | "console", hear: (acknowledge: (reply: object) => void) => void): void;
  on(event: "answer", hear: (answer: Answer, acknowledge: (reply: object) => void) => void): void;
}
interface Library {
  Server: new (
    server: unknown,
    options: object,
  ) => {
    on(event: "connection", greet: (socket: Socket) => void): void;
    to(room: string): { emit(event: string, message: object): void };
  };
}

const { Server }: Library = createRequire(import.meta.url)("socket.io");
const http = createServer();
const games = new Map<string, Game>();
const io = new Server(http, { transports: ["websocket"], serveClient: false });

function newGame(room: string): Game {
  const game = new Game();
  games.set(room, game);
  setInterval(() => {
    const news = game.news();
    if (news) io.to(room).emit("news", news);
  }, everyMs.stage);
  return game;
}

io.on("connection", (socket) => {
  const { room, stage } = socket.handshake.auth;
  const game = games.get(room) ?? newGame(room);
  if (stage) socket.join(room);
  else game.join(socket.id);
  socket.on("answer", (answer, acknowledge) => acknowledge(game.answer(socket.id, answer)));
  socket.on("ping", (acknowledge) => acknowledge({}));
  socket.on("console", (acknowledge) => acknowledge(game.console()));
});
http.listen(0, "127.0.0.1", () => console.log((http.address() as AddressInfo).port));
