import type { Element, Hand, Rival } from "../wire.ts";
import { type Bout, tickMs } from "./bout.ts";

export interface MageStanding extends Hand {
  calling: Element;
  points: number;
  /** Of the ultimate, from 0 to 1. */
  charge: number;
  /** Its frost or arcane ultimate is at work. */
  powered: boolean;
}

/** What the panels show of a duel. It changes a few times a second, not at each tick. */
export interface Standing {
  id: number;
  countdown: number;
  seconds: number;
  over: boolean;
  outcome: "won" | "lost" | "drawn" | "cut";
  own: MageStanding;
  other: MageStanding;
  rival: Rival;
  cubes: { id: number; element: Element }[];
  target?: number;
  chain: number[];
  spell: Element;
  ready: boolean;
}

export function standingOf({ live, aim, cutOff }: Bout): Standing | undefined {
  if (!live) return undefined;
  const { news, sight, over } = live;
  const { tick, endsAt, mages, cubes } = over ? news.duel : sight.duel;
  const [own, other] = [news.side, 1 - news.side].flatMap((side) => {
    const mage = mages[side];
    if (!mage) return [];
    const { calling, points, charge, cost, powerUntil } = mage;
    const powered = tick < powerUntil && !over;
    return { ...news.hands[side], calling, points, charge: charge / cost, powered };
  }) as [MageStanding, MageStanding];
  const secondsOf = (ticks: number) => Math.max(0, Math.ceil((ticks * tickMs) / 1000 - 1e-6));
  const lead = own.points - other.points;
  const outcome = lead === 0 ? "drawn" : lead > 0 ? "won" : "lost";
  return {
    id: news.id,
    countdown: secondsOf(-tick),
    seconds: secondsOf(endsAt - Math.max(0, tick)),
    over,
    outcome: news.id === cutOff ? "cut" : outcome,
    own,
    other,
    rival: news.rival,
    cubes: cubes.map(({ id, element }) => ({ id, element })),
    target: sight.target,
    chain: sight.chain,
    spell: aim.element,
    ready: sight.ready,
  };
}

/** A chain's word of praise, by its length. */
export function praiseOf(cubes: number): string | undefined {
  if (cubes >= 9) return "huge";
  if (cubes >= 6) return "great";
  return cubes >= 4 ? "good" : undefined;
}
