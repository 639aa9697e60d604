// A socket.io server, with WebSocket as its only transport and its own acknowledgements.
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { type Answer, Game } from "./exchange.ts";

interface Socket {
  id: string;
  handshake: { auth: { room: string } };
  join(room: string): void;
  on(event: "answer", hear: (answer: Answer, acknowledge: (reply: object) => void) => void): void;
}
interface Library {
  Server: new (
    server: unknown,
    options: object,
  ) => { on(event: "connection", greet: (socket: Socket) => void): void };
}

const { Server }: Library = createRequire(import.meta.url)("socket.io");
const http = createServer();
const games = new Map<string, Game>();
new Server(http, { transports: ["websocket"], serveClient: false }).on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  const game = games.get(room) ?? new Game();
  games.set(room, game);
  game.join(socket.id);
  socket.join(room);
  socket.on("answer", (answer, acknowledge) => acknowledge(game.answer(socket.id, answer)));
});
http.listen(0, "127.0.0.1", () => console.log((http.address() as AddressInfo).port));
