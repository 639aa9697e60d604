// A Colyseus server with its default transport. The standings go in the reply and not in synchronised
// state, which would send every answer to all thirty pupils and cost it many times more.
import { createRequire } from "node:module";
import { type Answer, Game } from "./exchange.ts";

interface Client {
  sessionId: string;
  send(type: string, message: object): void;
}
interface Core {
  Room: new () => { maxClients: number };
  defineRoom(room: unknown): unknown;
  defineServer(options: object): { listen(port: number, host: string): Promise<void> };
}
interface Transport {
  WebSocketTransport: new () => { server: { address(): { port: number } } };
}

const load = createRequire(import.meta.url);
const { Room, defineRoom, defineServer }: Core = load("@colyseus/core");
const { WebSocketTransport }: Transport = load("@colyseus/ws-transport");

class Classroom extends Room {
  override maxClients = 30;
  private readonly game = new Game();

  messages = {
    answer: (client: Client, answer: Answer): void => {
      client.send("marked", this.game.answer(client.sessionId, answer));
    },
  };

  onJoin(client: Client): void {
    this.game.join(client.sessionId);
  }
}

const transport = new WebSocketTransport();
const rooms = { classroom: defineRoom(Classroom) };
await defineServer({ transport, rooms, greet: false }).listen(0, "127.0.0.1");
console.log(transport.server.address().port);
