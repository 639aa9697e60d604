import { useEffect, useRef } from "react";
import { Avatar } from "../../ui/Avatar.tsx";
import { Loader } from "../frame/loader.ts";
import { openScreen, type Screen } from "../frame/screen.ts";
import { clockTime } from "../frame/time.ts";
import type { RaceGhost } from "../wire.ts";
import { load } from "./load.ts";
import { mostRunners, Replay } from "./scene/replay.ts";
import "./race.css";

/** The best runs of a break, raced against each other over and over. */
export default function GhostRace({ seed, ghosts }: { seed: number; ghosts: RaceGhost[] }) {
  const holder = useRef<HTMLDivElement>(null);
  const best = [...ghosts].sort((one, other) => one.ms - other.ms).slice(0, mostRunners);
  const newest = useRef(best);
  newest.current = best;
  useEffect(() => {
    let screen: Screen | undefined;
    let wanted = true;
    const open = async () => {
      const islands = await load(new Loader());
      if (!wanted || !holder.current) return;
      const replay = new Replay(islands, seed);
      screen = openScreen(holder.current, (shot) => replay.draw(shot, newest.current));
    };
    // The times are still shown if the islands cannot be.
    open().catch(console.warn);
    return () => {
      wanted = false;
      screen?.close();
    };
  }, [seed]);
  return (
    <div ref={holder} className="ghost-race">
      <ol>
        {[...best.entries()].map(([place, { look, ms }]) => (
          <li key={place}>
            <Avatar look={look} size="1.6em" />
            <bdi dir="ltr">{clockTime(ms)}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
