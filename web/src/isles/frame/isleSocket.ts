import { socketAddress } from "../../api/address.ts";
import type { Cause } from "../../api/protocol.ts";
import { SocketClient } from "../../api/socketClient.ts";
import type {
  Admitted,
  Errand,
  ErrandDone,
  Gallery,
  IsleNews,
  IsleRequest,
  Ledger,
  ToBreak,
  ToHarbour,
} from "../wire.ts";

export interface IsleSocketState {
  online: boolean;
  admitted?: Admitted;
  ledger?: Ledger;
  gallery?: Gallery;
  /** Why the server will not have this client. It has stopped trying. */
  shut?: Cause;
}

// Escaping can double a piece, and it must still fit in a message of 4,096 bytes.
const pieceLength = 1900;

/** The isles' socket. Requests go one at a time, and are sent again after a reconnection. */
export class IsleSocket extends SocketClient<IsleSocketState, IsleRequest, IsleNews> {
  /** There and back, as last measured. */
  delayMs = 0;
  private readonly hearers = new Set<(news: IsleNews) => void>();
  private readonly requests: { id: number; text: string; settle(done: ErrandDone): void }[] = [];
  private lastId = 0;
  private pingedAt = 0;
  private owesAllIn = false;

  constructor(hello: ToBreak | ToHarbour) {
    // A proxy can route a room by the code in the address.
    const room = hello.type === "to-break" ? `?room=${encodeURIComponent(hello.place)}` : "";
    super(socketAddress(`/ws/isles${room}`), hello, { online: false });
  }

  /** Passes on every message, until the function that it returns is called. */
  hear(hearer: (news: IsleNews) => void): () => void {
    this.hearers.add(hearer);
    return () => this.hearers.delete(hearer);
  }

  /** It is lost if the socket is down. */
  send(request: IsleRequest): void {
    if (this.state.online) this.socket.send(request);
  }

  /** Resolves once the server has done it or refused it, however long the Wi-Fi takes. */
  run(request: Errand): Promise<ErrandDone> {
    return new Promise((settle) => {
      this.requests.push({ id: ++this.lastId, text: JSON.stringify(request), settle });
      if (this.requests.length === 1) this.sendRequest();
    });
  }

  private sendRequest(): void {
    const { id = 0, text = "" } = this.requests[0] ?? {};
    for (let from = 0; from < text.length; from += pieceLength) {
      const to = from + pieceLength;
      this.send({ type: "errand-part", id, text: text.slice(from, to), last: to >= text.length });
    }
  }

  protected ping(): void {
    this.pingedAt = performance.now();
    this.send({ type: "knock" });
  }

  protected receive(news: IsleNews): void {
    if (news.type === "admitted") {
      const returned = !this.state.online;
      this.change({ online: true, admitted: news });
      if (returned) {
        this.ping();
        this.sendRequest();
      }
    } else if (news.type === "echo") {
      this.delayMs = performance.now() - this.pingedAt;
    } else if (news.type === "ledger" || news.type === "gallery") {
      this.change({ [news.type]: news });
    } else if (news.type === "shut") {
      this.socket.close();
      this.change({ shut: news.cause });
    } else if (news.type === "errand-done" && news.id === this.requests[0]?.id) {
      this.requests.shift()?.settle(news);
      this.sendRequest();
    }
    for (const hearer of this.hearers) hearer(news);
    // The hearers have had their chance to hand in what they hold.
    this.owesAllIn ||= news.type === "last-call";
    if (this.owesAllIn && this.requests.length === 0) {
      this.owesAllIn = false;
      this.send({ type: "all-in" });
    }
  }
}
