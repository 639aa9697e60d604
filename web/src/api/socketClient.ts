import { useSyncExternalStore } from "react";
import { MendingSocket } from "./socket.ts";

/** What the client of each of the server's sockets has: a state, and listeners that follow it. */
export abstract class SocketClient<
  State extends { online: boolean },
  Sent,
  Heard extends { type: string },
> {
  protected readonly socket: MendingSocket<Sent, Heard>;
  private readonly listeners = new Set<() => void>();

  constructor(
    url: string,
    hello: Sent,
    public state: State,
  ) {
    this.socket = new MendingSocket(url, {
      hello,
      ping: () => this.ping(),
      isUrgent: () => this.isUrgent(),
      hear: (message) => this.receive(message),
      drop: () => this.change({ ...this.state, online: false }),
    });
  }

  /** Calls the listener after every change of `state`. The socket is open while anyone listens. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    if (this.listeners.size === 1) this.socket.open();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.socket.close();
    };
  };

  protected abstract ping(): void;

  protected abstract receive(message: Heard): void;

  protected isUrgent(): boolean {
    return false;
  }

  protected change(fields: Partial<State>): void {
    this.state = { ...this.state, ...fields };
    for (const listener of this.listeners) listener();
  }
}

/** Keeps a client's socket open while a component is in the page, and gives it the state. */
export function useSocketState<State>(client: {
  state: State;
  subscribe(listener: () => void): () => void;
}): State {
  return useSyncExternalStore(client.subscribe, () => client.state);
}
