import { Footprints } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { PieceId } from "../../api/protocol.ts";
import { type CueOf, isCue, progress, running } from "../../scene/show/moment.ts";
import { tint, useStage, variables } from "../data/room.ts";
import { Emblem } from "../parts/Portrait.tsx";
import { Flights, head } from "./Flights.tsx";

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
      view.pace !== "turns" && view.turn === undefined
        ? cue.event.dice.join(" · ")
        : cue.event.dice.reduce((sum, die) => sum + die, 0),
    );
  });

  return (
    <>
      {tags}
      <Flights />
    </>
  );
}
