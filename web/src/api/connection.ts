import type {
  Attempt,
  AttemptId,
  Hello,
  Move,
  Refused,
  ServerMessage,
  Update,
  Welcome,
} from "./protocol.ts";
import { keepInTab, keptInTab } from "./tab.ts";

/** An update, and when it arrived by `performance.now()`. Its timers count down from then. */
export interface Received extends Update {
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
}

const pingEveryMs = 4000;
const silenceLimitMs = 10_000;
const longestRetryMs = 4000;
// A view holds the marks of the last two cards, so with more under way a mark could go unseen.
const mostUnderWay = 2;

/**
 * A room's socket that mends itself. Moves wait in a queue until the server has answered them, and
 * are sent again under the same id after a reconnection or a refresh, so each counts once.
 */
export class Connection {
  state: RoomState;
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private heardAt = 0;
  private failures = 0;
  private readonly underWay = new Set<AttemptId>();
  private readonly senders = new Map<AttemptId, (refusal: Refused | undefined) => void>();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly url: string,
    private readonly hello: Omit<Hello, "type">,
  ) {
    this.state = { online: false, queue: keptInTab("queue", hello.token) ?? [] };
  }

  /** Calls the listener after every change of `state`. The socket is open while anyone listens. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    if (this.listeners.size === 1) this.connect();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.hangUp();
    };
  };

  /** Resolves once the server has stored the move, or with its refusal. */
  send(move: Move): Promise<Refused | undefined> {
    const id = 1 + Math.floor(Math.random() * (2 ** 31 - 1));
    this.requeue([...this.state.queue, { type: "attempt", id, move }]);
    return new Promise((settle) => this.senders.set(id, settle));
  }

  private requeue(queue: Attempt[]): void {
    keepInTab("queue", this.hello.token, queue);
    this.change({ queue });
    this.transmit();
  }

  private transmit(): void {
    if (!this.state.online) return;
    for (const attempt of this.state.queue.slice(0, mostUnderWay)) {
      if (!this.underWay.has(attempt.id)) this.socket?.send(JSON.stringify(attempt));
      this.underWay.add(attempt.id);
    }
  }

  private connect(): void {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.heardAt = performance.now();
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.hello }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.watch();
  }

  // Poor Wi-Fi stalls a socket without closing it, so silence counts as a drop.
  private watch(): void {
    this.timer = setTimeout(() => {
      if (performance.now() - this.heardAt > silenceLimitMs) return this.retry();
      if (this.state.online) this.socket?.send(JSON.stringify({ type: "ping" }));
      this.watch();
    }, pingEveryMs);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.change({ online: false });
  }

  // The wait is partly random, so that a class does not come back all in one instant.
  private retry(): void {
    this.hangUp();
    const wait = Math.min(longestRetryMs, 250 * 2 ** this.failures++);
    this.timer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  private receive(message: ServerMessage): void {
    this.heardAt = performance.now();
    switch (message.type) {
      case "welcome":
        this.failures = 0;
        this.underWay.clear();
        this.change({ online: true, welcome: message });
        this.transmit();
        break;
      case "update":
        this.change({ update: { ...message, receivedAt: this.heardAt } });
        if (message.ack !== undefined) this.settle(message.ack, undefined);
        break;
      case "ack":
        this.settle(message.id, undefined);
        break;
      case "refused":
        if (message.id !== undefined) {
          this.settle(message.id, message);
        } else if (message.cause === "not-found" || message.cause === "not-allowed") {
          this.hangUp();
          this.change({ turnedAway: message });
        }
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

  private change(fields: Partial<RoomState>): void {
    this.state = { ...this.state, ...fields };
    for (const listener of this.listeners) listener();
  }
}
