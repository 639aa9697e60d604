import {
  BellRing,
  ChevronsUp,
  CircleHelp,
  Heart,
  type LucideIcon,
  ShieldCheck,
  Star,
  Trophy,
} from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import type { PieceId, View } from "../../api/protocol.ts";
import { type Cue, running, showsResults, strikeOf } from "../../scene/show/moment.ts";
import { buffIcons } from "../../ui/icons.ts";
import { signed } from "../../ui/signed.ts";
import { useStage, variables } from "../data/room.ts";
import type { Voice } from "../data/voice.ts";

/** Where a piece's head is on the screen, as a CSS position. */
export const head = (piece: PieceId) => `var(--head-${piece}, 50vw, 45vh)`;

/** Something that a piece gains or loses, and the `figure` on its card that counts it. */
interface Change {
  cue: Cue;
  piece: PieceId;
  figure: string;
  icon: LucideIcon;
  text: string;
  good: boolean;
  /** How many stars follow it to the card. */
  stars?: number;
  /** The multiplier that made it so large. */
  times?: number;
}

const mostStars = 8;

function changeOf(
  cue: Cue,
  all: Cue[],
  { t }: Voice,
  { multiplier, boss }: View,
): Change | undefined {
  const { event } = cue;
  if (!("piece" in event)) return undefined;
  const change = (figure: string, icon: LucideIcon, text: string, good = true) => {
    return { cue, piece: event.piece, figure, icon, text, good };
  };
  switch (event.type) {
    case "trophy-won":
      return change("trophies", boss ? ChevronsUp : Trophy, signed(1));
    case "buff-gained": {
      const { kind, amount } = event.buff;
      return change("buffs", buffIcons[kind], t(`common:buff.${kind}`, { amount }));
    }
    case "shield-used":
      return change("buffs", ShieldCheck, t("together.blocked"));
    case "stakes-changed":
      return event.raised ? change("stakes", CircleHelp, t("crew.stakes")) : undefined;
    case "points-changed":
      if (event.change === 0) return undefined;
      if (event.cause === "buzz") {
        return change("bonus", BellRing, t("together.buzzBonus", { points: event.change }));
      }
      return {
        ...change("points", Star, signed(event.change), event.change > 0),
        stars: Math.min(mostStars, event.change),
        times: ["gain", "lose"].includes(event.cause) && multiplier > 1 ? multiplier : undefined,
      };
    case "health-changed":
      if (event.change === 0) return undefined;
      if (event.cause !== "strike")
        return change("health", Heart, signed(event.change), event.change > 0);
      // The strikes fly as one sum, because each alone would tell how its crew had done.
      if (cue !== all.find((each) => strikeOf([each]) > 0)) return undefined;
      return change("health", Heart, signed(-strikeOf(all)), false);
    default:
      return undefined;
  }
}

interface FlightProps {
  change: Change;
  /** It waits over the card and not the piece, so that every crew's can be read at once. */
  overCard: boolean;
  /** How many others it is stacked on. */
  below: number;
}

/** Pops up, then flies to the figure on its card, which changes as it arrives. */
function Flight({
  change: { cue, piece, figure, icon: Icon, text, good, stars = 0, times },
  overCard,
  below,
}: FlightProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = document.querySelector(`[data-piece="${piece}"]`);
    const box = (card?.querySelector(`[data-figure="${figure}"]`) ?? card)?.getBoundingClientRect();
    const style = element.current?.style;
    if (box) style?.setProperty("--to", `${box.x + box.width / 2}px, ${box.bottom}px`);
    const berth = overCard ? card?.getBoundingClientRect() : undefined;
    if (berth) style?.setProperty("--from", `${berth.x + berth.width / 2}px, ${berth.y - 12}px`);
    style?.setProperty("--length", `${cue.lands - cue.start}ms`);
    style?.setProperty("--delay", `${cue.start - performance.now()}ms`);
  }, [cue, piece, figure, overCard]);
  return (
    <div ref={element} style={variables({ from: head(piece), below })}>
      {Array.from({ length: stars }, (_, order) => order).map((order) => (
        <Star key={order} className="shooting-star" style={variables({ order })} />
      ))}
      <div className="callout flight">
        <span data-figure={figure} data-good={good}>
          <Icon /> <bdi>{text}</bdi>
          {times && <small dir="ltr">{`×${times}`}</small>}
        </span>
      </div>
    </div>
  );
}

/** The numbers on their way to the cards. Those of one piece are stacked. */
export function Flights() {
  const stage = useStage();
  const { moment, view } = stage;
  const flying = running(moment.cues, moment.at).filter((cue) => moment.at < cue.lands);
  const changes = flying.flatMap((cue) => changeOf(cue, flying, stage, view) ?? []);
  return changes.map((change, index) => (
    <Flight
      key={`${change.cue.start} ${moment.cues.indexOf(change.cue)}`}
      change={change}
      overCard={showsResults(moment) && change.piece !== view.boss?.id}
      below={changes.slice(0, index).filter(({ piece }) => piece === change.piece).length}
    />
  ));
}
