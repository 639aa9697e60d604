import type { IsleSocket } from "../frame/isleSocket.ts";
import type { Aim, Cast, DuelNews, Glance, Impact, Rules, Sight, Truth } from "../wire.ts";

export interface DuelCalls {
  duel_confirm(truth: Truth): void;
  duel_cast(aim: Aim): Cast | undefined;
  duel_look(glance: Glance): Sight;
}

/** A duel as this device sees it: the server's last word, and the prediction that runs ahead. */
export interface Live {
  news: DuelNews;
  rules: Rules;
  sight: Sight;
  over: boolean;
}

export type Happening = { cast: Cast } | { impact: Impact; live: Live };

export const tickMs = 1000 / 60;
// The prediction leads the server by the delay and this, so that a cast arrives before its tick.
const marginMs = 50;
// With no news for this long it stands still, and does not run on into a made-up future.
const longestGuessMs = 1500;
const jumpMs = 300;
// A press this soon before the spell is ready is kept.
const bufferMs = 350;

/** One pupil's side of their duels. */
export class Bout {
  live?: Live;
  paused = false;
  /** The id of a duel that the server lost in mid-play. */
  cutOff?: number;
  aim: Aim = { element: "fire", x: 150, y: 150 };
  private zeroAt = 0;
  private wish?: { aim: Aim; at: number };
  private withdrawn?: number;
  private readonly hearers = new Set<(happening: Happening) => void>();

  constructor(
    private readonly engine: DuelCalls,
    private readonly socket: Pick<IsleSocket, "send" | "delayMs">,
  ) {}

  hear(hearer: (happening: Happening) => void): () => void {
    this.hearers.add(hearer);
    return () => this.hearers.delete(hearer);
  }

  receive(news: DuelNews, now: number): void {
    const rules = news.rules ?? (news.id === this.live?.news.id ? this.live.rules : undefined);
    if (!rules || news.id === this.withdrawn) return;
    this.engine.duel_confirm(news);
    // Late news says little about the server's clock, so the clock follows early news more.
    const drift = now - news.duel.tick * tickMs - this.socket.delayMs - marginMs - this.zeroAt;
    const jumps = news.rules || this.paused || Math.abs(drift) > jumpMs;
    this.zeroAt += drift * (jumps ? 1 : drift < 0 ? 0.5 : 0.1);
    const { tick, endsAt, bolts } = news.duel;
    this.look(news, rules, tick >= endsAt && bolts.length === 0, now);
  }

  /** The server has no duel of this pupil's, so one that was in play stops where it stood. */
  lose(): void {
    if (!this.live || this.live.over) return;
    this.cutOff = this.live.news.id;
    this.live = { ...this.live, over: true };
  }

  /** Brings the prediction up to the clock. */
  update(now: number): void {
    if (!this.live) return;
    this.look(this.live.news, this.live.rules, this.live.over, now);
    if (this.wish && now - this.wish.at > bufferMs) this.wish = undefined;
    const cast = this.wish && !this.paused && this.engine.duel_cast(this.wish.aim);
    if (!cast) return;
    this.wish = undefined;
    this.socket.send({ type: "throw", cast });
    for (const hearer of this.hearers) hearer({ cast });
  }

  cast(now: number): void {
    this.wish = { aim: { ...this.aim }, at: now };
    this.update(now);
  }

  withdraw(): void {
    this.socket.send({ type: "withdraw" });
    this.withdrawn = this.live?.news.id;
    this.live = undefined;
  }

  private look(news: DuelNews, rules: Rules, over: boolean, now: number): void {
    const furthest = news.duel.tick + (this.socket.delayMs + longestGuessMs) / tickMs;
    const byClock = this.paused ? news.duel.tick : (now - this.zeroAt) / tickMs;
    const tick = Math.floor(Math.min(byClock, furthest));
    const live = { news, rules, over, sight: this.engine.duel_look({ tick, aim: this.aim }) };
    this.live = live;
    for (const impact of live.sight.impacts) {
      for (const hearer of this.hearers) hearer({ impact, live });
    }
  }
}
