import { useEffect, useRef, useState } from "react";
import type { View } from "../api/protocol.ts";
import { keepInTab, keptInTab } from "../api/tab.ts";
import type { Effect } from "../sound/effects.ts";
import type { Speaker } from "../sound/speaker.ts";
import { hasVote } from "./routes/offer.ts";
import type { Showing } from "./sprint/desk.ts";

/** A miss makes no sound, since the whole table would hear it. */
export function chimeOf(view: View, showing?: Showing): Effect | undefined {
  const { me, quiz, ballot, ending } = view;
  if (ending) return me && ending.winners.includes(me.crew) ? "trophy" : undefined;
  if (showing) return showing.step === "right" ? "right" : undefined;
  if (quiz?.step === "revealed")
    return quiz.questions.some(({ mine }) => mine?.right) ? "right" : undefined;
  if (quiz) return "question";
  return hasVote(view) || (ballot && ballot.crew === me?.crew) ? "turn" : undefined;
}

/**
 * Sounds an effect each time that `cue` changes to one. A controller is silent until its pupil asks,
 * and the next child to use the device starts silent again.
 */
export function useChimes(token: string, cue: Effect | undefined): [boolean, () => void] {
  const [on, setOn] = useState(() => keptInTab<boolean>("sound", token) ?? false);
  const speaker = useRef<Speaker>(undefined);
  useEffect(() => {
    keepInTab("sound", token, on);
    let wanted = on;
    const start = async () => {
      const { Speaker } = await import("../sound/speaker.ts");
      if (!wanted) return;
      speaker.current = new Speaker();
      speaker.current.setVolumes({ music: 0, effects: 0.7 });
    };
    if (on) start().catch(() => setOn(false));
    return () => {
      wanted = false;
      speaker.current?.close();
      speaker.current = undefined;
    };
  }, [token, on]);
  useEffect(() => {
    if (cue) speaker.current?.play(cue);
  }, [cue]);
  return [on, () => setOn(!on)];
}
