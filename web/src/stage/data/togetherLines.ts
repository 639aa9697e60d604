import { type Cue, isCue, type Moment, showsResults, strikeOf } from "../../scene/show/moment.ts";
import type { Headline, Voice } from "./voice.ts";

function resultsLine(cues: Cue[], { t, nameOf, settings }: Voice): Headline {
  if (settings.pace === "led" && cues.some((cue) => isCue(cue, "buff-gained")))
    return { text: t("line.results.led") };
  const gains = cues.filter((cue) => isCue(cue, "points-changed")).map((cue) => cue.event);
  const who = gains.filter(({ cause }) => cause === "buzz").map(({ piece }) => nameOf(piece));
  const count = strikeOf(cues);
  if (who.length > 0) {
    const key = count > 0 ? "line.results.buzzAndStrike" : "line.results.buzz";
    return { text: t(key, { who, count }) };
  }
  if (count > 0) return { text: t("line.results.strike", { count }) };
  const paid = gains.some(({ change }) => change > 0);
  return { text: t(paid ? "line.results.points" : "line.results.none") };
}

/** The line for what all crews do at once. What one crew does is told as at the turns pace. */
export function togetherLine(moment: Moment, cue: Cue | undefined, voice: Voice) {
  const { view, cues, at } = moment;
  const say = (key: string): Headline => ({ text: voice.t(`line.${key}`) });
  if (view.sprint) return say(`sprint.${voice.settings.quizMode}`);
  if (view.poll)
    return say(view.poll.crews.some(({ expected }) => expected > 0) ? "poll" : "routes");
  if (showsResults(moment) && (!cue || cue.start === cues[0]?.start))
    return resultsLine(cues, voice);
  if (!cue) return undefined;
  const alike = cues.filter(
    ({ start, event }) => start === cue.start && event.type === cue.event.type,
  );
  if (alike.length < 2) return undefined;
  if (isCue(cue, "rolled")) return say(at < cue.lands ? "all.rolling" : "all.rolled");
  if (isCue(cue, "points-changed")) return say("all.paid");
  return isCue(cue, "walked") ? say("all.walked") : undefined;
}
