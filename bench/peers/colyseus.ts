// A Colyseus server with its default transport. The standings go in the reply and not in synchronised
// state, which would send every answer to all thirty pupils and cost it many times more.
// Given a file, it stores each answer there before it replies.
import { createRequire } from "node:module";
import { type Answer, everyMs, Game } from "./exchange.ts";
import { Journal } from "./journal.ts";

interface Client {
  sessionId: string;
  send(type: string, message: object): void;
}
interface Core {
  Room: new () => { roomId: string };
  defineRoom(room: unknown): unknown;
  defineServer(options: object): { listen(port: number, host: string): Promise<void> };
}
interface Transport {
  WebSocketTransport: new () => { server: { address(): { port: number } } };
}

const load = createRequire(import.meta.url);
const { Room, defineRoom, defineServer }: Core = load("@colyseus/core");
const { WebSocketTransport }: Transport = load("@colyseus/ws-transport");

const [file] = process.argv.slice(2);
const journal = file ? new Journal(file) : undefined;

class Classroom extends Room {
  private readonly game = new Game();
  private readonly stages: Client[] = [];

  messages = {
    answer: (client: Client, answer: Answer): void => {
      const reply = this.game.answer(client.sessionId, answer);
      const send = () => client.send("marked", reply);
      if (!journal) send();
      else journal.add([this.roomId, client.sessionId, answer.id, answer.picked, Date.now()], send);
    },
    ping: (client: Client): void => client.send("pong", {}),
    console: (client: Client): void => client.send("console", this.game.console()),
  };

  onCreate(): void {
    setInterval(() => {
      const news = this.game.news();
      for (const stage of this.stages) if (news) stage.send("news", news);
    }, everyMs.stage);
  }

  onJoin(client: Client, { stage }: { stage?: boolean }): void {
    if (stage) this.stages.push(client);
    else this.game.join(client.sessionId);
  }
}

const transport = new WebSocketTransport();
const rooms = { classroom: defineRoom(Classroom) };
await defineServer({ transport, rooms, greet: false }).listen(0, "127.0.0.1");
console.log(transport.server.address().port);
