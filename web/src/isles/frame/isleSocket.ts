import { useSyncExternalStore } from "react";
import { socketAddress } from "../../api/address.ts";
import { Line } from "../../api/line.ts";
import type {
  Admitted,
  Cause,
  Errand,
  ErrandDone,
  Gallery,
  IsleNews,
  IsleRequest,
  Ledger,
  ToBreak,
  ToHarbour,
} from "../wire.ts";

export interface LinkState {
  online: boolean;
  admitted?: Admitted;
  ledger?: Ledger;
  gallery?: Gallery;
  /** Why the server will not have this client. It has stopped trying. */
  shut?: Cause;
}

// Escaping can double a piece, and it must still fit in a message of 4,096 bytes.
const pieceLength = 1900;

/** The isles' socket. Errands go one at a time, and are sent again after a reconnection. */
export class Link {
  state: LinkState = { online: false };
  /** There and back, as last measured. */
  delayMs = 0;
  private readonly line: Line<IsleRequest, IsleNews>;
  private readonly listeners = new Set<() => void>();
  private readonly hearers = new Set<(news: IsleNews) => void>();
  private readonly errands: { id: number; text: string; settle(done: ErrandDone): void }[] = [];
  private lastId = 0;
  private knockedAt = 0;
  private owesAllIn = false;

  constructor(hello: ToBreak | ToHarbour) {
    // A proxy can route a room by the code in the address.
    const room = hello.type === "to-break" ? `?room=${encodeURIComponent(hello.place)}` : "";
    this.line = new Line(socketAddress(`/ws/isles${room}`), {
      hello,
      ping: () => this.knock(),
      hear: (news) => this.receive(news),
      drop: () => this.change({ online: false }),
    });
  }

  /** Calls the listener after every change of `state`. The socket is open while anyone listens. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    if (this.listeners.size === 1) this.line.open();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.line.close();
    };
  };

  /** Passes on every message, until the function that it returns is called. */
  hear(hearer: (news: IsleNews) => void): () => void {
    this.hearers.add(hearer);
    return () => this.hearers.delete(hearer);
  }

  /** It is lost if the socket is down. */
  send(request: IsleRequest): void {
    if (this.state.online) this.line.send(request);
  }

  /** Resolves once the server has done it or refused it, however long the Wi-Fi takes. */
  run(errand: Errand): Promise<ErrandDone> {
    return new Promise((settle) => {
      this.errands.push({ id: ++this.lastId, text: JSON.stringify(errand), settle });
      if (this.errands.length === 1) this.sendErrand();
    });
  }

  private sendErrand(): void {
    const { id = 0, text = "" } = this.errands[0] ?? {};
    for (let from = 0; from < text.length; from += pieceLength) {
      const to = from + pieceLength;
      this.send({ type: "errand-part", id, text: text.slice(from, to), last: to >= text.length });
    }
  }

  private knock(): void {
    this.knockedAt = performance.now();
    this.send({ type: "knock" });
  }

  private receive(news: IsleNews): void {
    if (news.type === "admitted") {
      const returned = !this.state.online;
      this.change({ online: true, admitted: news });
      if (returned) {
        this.knock();
        this.sendErrand();
      }
    } else if (news.type === "echo") {
      this.delayMs = performance.now() - this.knockedAt;
    } else if (news.type === "ledger" || news.type === "gallery") {
      this.change({ [news.type]: news });
    } else if (news.type === "shut") {
      this.line.close();
      this.change({ shut: news.cause });
    } else if (news.type === "errand-done" && news.id === this.errands[0]?.id) {
      this.errands.shift()?.settle(news);
      this.sendErrand();
    }
    for (const hearer of this.hearers) hearer(news);
    // The hearers have had their chance to hand in what they hold.
    this.owesAllIn ||= news.type === "last-call";
    if (this.owesAllIn && this.errands.length === 0) {
      this.owesAllIn = false;
      this.send({ type: "all-in" });
    }
  }

  private change(fields: Partial<LinkState>): void {
    this.state = { ...this.state, ...fields };
    for (const listener of this.listeners) listener();
  }
}

export function useLink(link: Link): LinkState {
  return useSyncExternalStore(link.subscribe, () => link.state);
}
