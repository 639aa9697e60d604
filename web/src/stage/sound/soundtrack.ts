import type { BoardEvent, View } from "../../api/protocol.ts";
import type { Cue, Moment } from "../../scene/show/moment.ts";
import { anvilLands, blowFalls } from "../../scene/show/timing.ts";
import type { Effect } from "../../sound/effects.ts";
import type { TuneName } from "../../sound/tunes.ts";

/** An effect, at a time on the clock of `performance.now()`. */
export type Sounding = [Effect, number];

const plain: Partial<Record<BoardEvent["type"], Effect>> = {
  "round-began": "round",
  rolled: "dice",
  attacked: "dice",
  teleported: "portal",
  "reroll-granted": "turn",
  "exchange-began": "fight",
  "buff-gained": "buff",
  revived: "heal",
  "shield-used": "block",
  "knocked-out": "dizzy",
  "turn-missed": "dizzy",
  "trophy-won": "trophy",
  "milestone-reached": "multiplier",
};

export function soundsOf({ event, start, lands, end }: Cue, { boss }: View): Sounding[] {
  const through = (share: number) => start + (end - start) * share;
  switch (event.type) {
    case "turn-began":
      return [[event.piece === boss?.id ? "roar" : "turn", start]];
    case "walked":
      return event.path.map((_, step) => ["hop", through(step / event.path.length)]);
    case "replied": {
      const blow = event.damage === 0 ? "dodge" : event.stance === "defend" ? "block" : "hit";
      return [
        ["dice", start],
        [blow, lands + (end - lands) * blowFalls],
      ];
    }
    case "points-changed":
      return event.change === 0 ? [] : [[event.change > 0 ? "gain" : "lose", start]];
    case "stakes-changed":
      return event.raised ? [["question", start]] : [];
    case "health-changed":
      if (event.cause === "strike") return [["cannon", start]];
      if (event.cause !== "trap") return event.change > 0 ? [["heal", start]] : [];
      return [
        ["fall", start],
        ["anvil", through(anvilLands)],
      ];
    default: {
      const effect = plain[event.type];
      return effect ? [[effect, start]] : [];
    }
  }
}

/** The sounds of cues that begin together. What several crews do at once is heard once. */
export function soundsOfAll(cues: Cue[], view: View): Sounding[] {
  const all = cues.filter(({ start, end }) => start < end).flatMap((cue) => soundsOf(cue, view));
  return all.filter(
    ([effect, at], order) =>
      order === all.findIndex(([other, time]) => other === effect && Math.abs(time - at) < 40),
  );
}

/** What a change in the view sounds like, apart from its events. */
export function soundOfChange(before: View, view: View): Effect | undefined {
  const pupils = ({ crews }: View) => crews.reduce((sum, { size }) => sum + size, 0);
  const asking = ({ quiz, sprint }: View) => (quiz ?? sprint)?.id;
  if (view.status === "lobby") return pupils(view) > pupils(before) ? "join" : undefined;
  if (view.ending && !before.ending && view.round > 0) return "trophy";
  if (asking(view) !== undefined && asking(view) !== asking(before)) return "question";
  const landed = view.landings?.at(-1);
  if (landed && landed.id > (before.landings?.at(-1)?.id ?? -1))
    return landed.card.power === "shot" ? "cannon" : "buff";
  if (view.quiz?.step === before.quiz?.step) return undefined;
  return view.quiz?.step === "buzzed"
    ? "buzz"
    : view.quiz?.step === "revealed"
      ? "right"
      : undefined;
}

export function tuneOf({ view, faceOff }: Moment): TuneName | undefined {
  if (view.status === "lobby") return "harbour";
  if (view.status === "ended") return view.ending?.winners.length ? "victory" : "harbour";
  // A teacher who is leading talks over the chart and the key.
  if (view.paused || (view.led && view.quiz && view.quiz.step !== "open")) return undefined;
  // A class that must hear a word gets no music over it.
  if (view.quiz?.questions.some(({ sound }) => sound)) return undefined;
  if (view.led?.stand) return "prowl";
  if (faceOff || view.isle?.step === "playing") return "duel";
  if (view.quiz || view.sprint) return "thinking";
  return view.boss && view.turn === view.boss.id ? "prowl" : "voyage";
}
