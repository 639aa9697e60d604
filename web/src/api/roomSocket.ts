import { viewAfter } from "./changes.ts";
import type {
  Attempt,
  AttemptId,
  ClientMessage,
  Hello,
  Move,
  Refused,
  ServerMessage,
  Update,
  View,
  Welcome,
} from "./protocol.ts";
import { SocketClient } from "./socketClient.ts";
import { keepInTab, keptInTab } from "./tab.ts";

/** An update, and when it arrived by `performance.now()`. Its timers count down from then. */
export interface Received extends Update {
  view: View;
  receivedAt: number;
}

export interface RoomState {
  online: boolean;
  welcome?: Welcome;
  update?: Received;
  /** The moves that the server has not answered yet, oldest first. */
  queue: Attempt[];
  /** Why the server will not have this client. It has stopped trying. */
  turnedAway?: Refused;
  /** For a stage, the room in which the teacher has opened this lesson again. */
  nextRoom?: string;
}

// A view holds the marks of the last two cards, so with more under way a mark could go unseen.
const mostUnderWay = 2;

/**
 * A room's socket that mends itself. Moves wait in a queue until the server has answered them, and
 * are sent again under the same id after a reconnection or a refresh, so each counts once.
 */
export class RoomSocket extends SocketClient<RoomState, ClientMessage, ServerMessage> {
  private readonly underWay = new Set<AttemptId>();
  private readonly senders = new Map<AttemptId, (refusal: Refused | undefined) => void>();

  constructor(
    url: string,
    private readonly hello: Omit<Hello, "type">,
  ) {
    const queue = keptInTab<Attempt[]>("queue", hello.token) ?? [];
    super(url, { type: "hello", ...hello }, { online: false, queue });
  }

  /** Resolves once the server has stored the move, or with its refusal. */
  send(move: Move): Promise<Refused | undefined> {
    const id = 1 + Math.floor(Math.random() * (2 ** 31 - 1));
    this.requeue([...this.state.queue, { type: "attempt", id, move }]);
    return new Promise((settle) => this.senders.set(id, settle));
  }

  protected ping(): void {
    if (this.state.online) this.socket.send({ type: "ping" });
  }

  // At the turns pace a question waits for a pupil whose pings have stopped.
  protected override isUrgent(): boolean {
    const view = this.state.update?.view;
    return this.hello.role === "pupil" && view?.pace !== "together" && view?.status !== "ended";
  }

  private requeue(queue: Attempt[]): void {
    keepInTab("queue", this.hello.token, queue);
    this.change({ queue });
    this.transmit();
  }

  private transmit(): void {
    if (!this.state.online) return;
    for (const attempt of this.state.queue.slice(0, mostUnderWay)) {
      if (!this.underWay.has(attempt.id)) this.socket.send(attempt);
      this.underWay.add(attempt.id);
    }
  }

  protected receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.underWay.clear();
        this.change({ online: true, welcome: message });
        this.transmit();
        break;
      case "update": {
        const view = viewAfter(this.state.update?.view, message);
        this.change({ update: { ...message, view, receivedAt: performance.now() } });
        if (message.ack !== undefined) this.settle(message.ack, undefined);
        break;
      }
      case "ack":
        this.settle(message.id, undefined);
        break;
      case "refused":
        if (message.id !== undefined) {
          this.settle(message.id, message);
        } else if (message.cause === "not-found" || message.cause === "not-allowed") {
          this.socket.close();
          this.change({ turnedAway: message });
        }
        break;
      case "next-room":
        this.change({ nextRoom: message.code });
        break;
      case "pong":
        break;
    }
  }

  private settle(id: AttemptId, refusal: Refused | undefined): void {
    this.senders.get(id)?.(refusal);
    this.senders.delete(id);
    this.underWay.delete(id);
    this.requeue(this.state.queue.filter((attempt) => attempt.id !== id));
  }
}
