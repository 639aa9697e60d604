const pingEveryMs = 4000;
const urgentPingMs = 1000;
const silenceLimitMs = 10_000;
const longestAnswerMs = 3000;
const longestRetryMs = 4000;

interface Ends<Sent, Heard> {
  /** The first message on each new socket. */
  hello: Sent;
  /** Should send something that the server answers. */
  ping(): void;
  /** Whether the server must soon know of a drop. */
  isUrgent(): boolean;
  hear(message: Heard): void;
  drop(): void;
}

/** A socket of JSON messages that opens itself again whenever it drops or falls silent. */
export class MendingSocket<Sent, Heard extends { type: string }> {
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private heardAt = 0;
  /** When the oldest ping that is still unanswered was sent. */
  private askedAt?: number;
  private failures = 0;

  constructor(
    private readonly url: string,
    private readonly ends: Ends<Sent, Heard>,
  ) {}

  open(): void {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.noteLife();
    socket.onopen = () => this.send(this.ends.hello);
    socket.onmessage = (event) => {
      const message: Heard = JSON.parse(event.data);
      this.noteLife();
      if (message.type !== "refused") this.failures = 0;
      this.ends.hear(message);
    };
    socket.onclose = () => this.retry();
    this.watch();
  }

  send(message: Sent): void {
    this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.ends.drop();
  }

  private noteLife(): void {
    this.heardAt = performance.now();
    this.askedAt = undefined;
  }

  // Poor Wi-Fi stalls a socket without closing it, so silence counts as a drop. A hidden tab's timers
  // may run only once a minute, so it counts only when the server has been asked to speak.
  private watch(): void {
    this.timer = setTimeout(
      () => {
        const now = performance.now();
        this.askedAt ??= now;
        const isIgnored = now - this.askedAt > longestAnswerMs;
        if (isIgnored && now - this.heardAt > silenceLimitMs) return this.retry();
        this.ends.ping();
        this.watch();
      },
      this.ends.isUrgent() ? urgentPingMs : pingEveryMs,
    );
  }

  // The wait is partly random, so that a class does not come back all in one instant.
  private retry(): void {
    this.close();
    const wait = Math.min(longestRetryMs, 250 * 2 ** this.failures++);
    this.timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }
}
