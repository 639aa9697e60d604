import { Footprints, Heart, Star, Trophy } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { PieceId } from "../api/protocol.ts";
import { type Cue, type CueOf, isCue, progress, running } from "../scene/moment.ts";
import { buffIcons } from "../ui/icons.ts";
import { Emblem } from "./Portrait.tsx";
import { tint, useStage, variables } from "./room.ts";

const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
const head = (piece: PieceId) => `var(--head-${piece}, 50vw 45vh)`;

interface FlightProps {
  cue: Cue;
  piece: PieceId;
  figure: string;
  good?: boolean;
  children: ReactNode;
}

/** Pops up over a piece, then flies to the figure on its card, which changes as it arrives. */
function Flight({ cue, piece, figure, good = true, children }: FlightProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = document.querySelector(`[data-piece="${piece}"]`);
    const box = (card?.querySelector(`[data-figure="${figure}"]`) ?? card)?.getBoundingClientRect();
    const style = element.current?.style;
    if (box) style?.setProperty("--to", `${box.x + box.width / 2}px ${box.bottom}px`);
    style?.setProperty("animation-duration", `${cue.lands - cue.start}ms`);
    style?.setProperty("animation-delay", `${cue.start - performance.now()}ms`);
  }, [cue, piece, figure]);
  return (
    <div ref={element} className="callout flight" style={variables({ from: head(piece) })}>
      <span data-figure={figure} data-good={good}>
        {children}
      </span>
    </div>
  );
}

function Change({ cue }: { cue: Cue }) {
  const { t } = useStage();
  const { event } = cue;
  if (event.type === "trophy-won") {
    return (
      <Flight cue={cue} piece={event.piece} figure="trophies">
        <Trophy /> {signed(1)}
      </Flight>
    );
  }
  if (event.type === "buff-gained") {
    const Icon = buffIcons[event.buff.kind];
    return (
      <Flight cue={cue} piece={event.piece} figure="buffs">
        <Icon /> {t(`common:buff.${event.buff.kind}`, { amount: event.buff.amount })}
      </Flight>
    );
  }
  if (event.type !== "points-changed" && event.type !== "health-changed") return null;
  if (event.change === 0) return null;
  const points = event.type === "points-changed";
  return (
    <Flight
      cue={cue}
      piece={event.piece}
      figure={points ? "points" : "health"}
      good={event.change > 0}
    >
      {points ? <Star /> : <Heart />} {signed(event.change)}
    </Flight>
  );
}

function StepsLeft({ cue: { event, start, end } }: { cue: CueOf<"walked"> }) {
  const hops = event.path.length;
  const [, redraw] = useState(0);
  useEffect(() => {
    const tick = setInterval(() => redraw((count) => count + 1), (end - start) / hops);
    return () => clearInterval(tick);
  }, [start, end, hops]);
  return event.stepsLeft + hops - Math.round(progress(performance.now(), start, end) * hops);
}

/** What hangs over the pieces: who is moving and how far, and numbers on their way to the cards. */
export function Callouts() {
  const { moment, view } = useStage();
  if (view.status !== "playing") return null;
  const playing = running(moment.cues, moment.at);
  const tag = (piece: PieceId, steps?: ReactNode) => (
    <div key={piece} className="callout" style={variables({ from: head(piece) })}>
      <span className="tag" style={tint(piece, view)}>
        {steps === undefined ? <Emblem piece={piece} size="1.2em" /> : <Footprints />}
        {steps}
      </span>
    </div>
  );
  const tags = playing.map((cue) => {
    if (isCue(cue, "walked")) return tag(cue.event.piece, <StepsLeft key={cue.start} cue={cue} />);
    if (isCue(cue, "turn-began")) return tag(cue.event.piece);
    if (!isCue(cue, "rolled") || moment.at < cue.lands) return null;
    return tag(
      cue.event.piece,
      cue.event.dice.reduce((sum, die) => sum + die, 0),
    );
  });

  return (
    <>
      {tags}

      {playing
        .filter((cue) => moment.at < cue.lands)
        .map((cue) => (
          <Change key={`${cue.start} ${moment.cues.indexOf(cue)}`} cue={cue} />
        ))}
    </>
  );
}
