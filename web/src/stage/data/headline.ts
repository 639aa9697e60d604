import type { QuizMode, QuizView, View } from "../../api/protocol.ts";
import type { Cue, Moment } from "../../scene/show/moment.ts";
import { currentCue } from "../../scene/show/timeline.ts";
import { askedIn } from "../../ui/slots.ts";
import { togetherLine } from "./togetherLines.ts";
import type { Headline, Voice } from "./voice.ts";

export function verdict({ ending, crews, round }: View, { t, nameOf, settings }: Voice): string {
  const winners = ending?.winners ?? [];
  if (round === 0) return t("verdict.closed");
  if (settings.gameMode === "coop") {
    if (winners.length > 0) return t("verdict.class");
    return t(ending?.cause === "teacher" ? "verdict.over" : "verdict.boss");
  }
  const teams = [...new Set(winners.map((crew) => crews[crew]?.team))];
  const names =
    settings.gameMode === "team"
      ? teams.map((team) => t(`common:team.${team}`))
      : winners.map(nameOf);
  if (names.length === 0) return t("verdict.over");
  if (names.length > 1) return t("verdict.tie");
  return t(settings.gameMode === "team" ? "verdict.team" : "verdict.crew", { who: names[0] });
}

function quizLine(quiz: QuizView, { t, nameOf, settings }: Voice, mode: QuizMode): Headline {
  if (quiz.step === "buzzed" && quiz.buzzer) {
    const { crew, name } = quiz.buzzer;
    const who = name === undefined || settings.oneScreen ? nameOf(crew) : name;
    return { text: t("line.quiz.buzzed", { who }), piece: crew };
  }
  if (quiz.step !== "open") {
    return { text: t(`line.quiz.${quiz.step}`, { count: askedIn(quiz).length }) };
  }
  const piece = quiz.entrants.length === 1 ? quiz.entrants[0]?.crew : undefined;
  const who = piece === undefined ? t("everyone") : nameOf(piece);
  const aloud = settings.oneScreen && mode !== "buzz";
  return { text: t(`line.quiz.${aloud ? "aloud" : mode}`, { who }), piece };
}

function cueLine({ event, lands }: Cue, { at, view }: Moment, voice: Voice): Headline | undefined {
  const { t, nameOf, settings } = voice;
  const piece = "piece" in event ? event.piece : undefined;
  const say = (key: string, values: object = {}, about = piece): Headline => ({
    text: t(`line.${key}`, { who: about === undefined ? "" : nameOf(about), ...values }),
    piece: about,
  });
  switch (event.type) {
    case "turn-began":
    case "turn-missed":
    case "teleported":
    case "reroll-granted":
    case "knocked-out":
    case "revived":
    case "walked":
    case "shield-used":
    case "stakes-changed":
      return say(event.type);
    case "round-began":
      return say(event.round > 1 && view.pace === "turns" ? "income" : "round", {
        round: event.round,
      });
    case "rolled":
      if (at < lands) return say("rolling");
      return say("rolled", { total: event.dice.reduce((sum, die) => sum + die, 0) });
    case "exchange-began":
      return say(
        event.first ? "fight" : "strike-back",
        { other: nameOf(event.defender) },
        event.attacker,
      );
    case "attacked":
      return at < lands ? say("attacking") : say("attacked", { total: event.total });
    case "replied":
      if (at < lands) return say(event.stance);
      return event.damage > 0 ? say("hit", { count: event.damage }) : say("dodged");
    case "points-changed":
      if (event.change === 0) return say("nothing-lost");
      return say(event.change > 0 ? "gained" : "lost", { count: Math.abs(event.change) });
    case "health-changed":
      if (event.change > 0) return say("healed", { count: event.change });
      return say(event.cause === "trap" ? "trapped" : "hit", { count: -event.change });
    case "buff-gained":
      if (event.reward) return { text: t("line.rewards") };
      return say("buff", {
        buff: t(`common:buff.${event.buff.kind}`, { amount: event.buff.amount }),
      });
    case "trophy-won":
      return say(settings.gameMode === "coop" ? "level" : "trophy", { count: event.trophies });
    case "milestone-reached":
      return say("milestone", { multiplier: view.multiplier });
    default:
      return undefined;
  }
}

/** The one line that says what is happening and who must act. */
export function headline(moment: Moment, voice: Voice): Headline {
  const { view } = moment;
  const { t, nameOf, settings } = voice;
  if (view.status === "ended") return { text: t(`line.ended.${view.ending?.cause ?? "teacher"}`) };
  if (view.introduction) return { text: t("common:intro.label") };
  if (view.status === "lobby") {
    const way = settings.oneScreen ? "oneScreen" : view.locked ? "locked" : "open";
    return { text: t(`line.lobby.${way}`) };
  }
  if (view.paused) return { text: t("line.paused") };
  if (view.isle) {
    return {
      text: t(`break.line.${view.isle.step}`, { isle: t(`common:isle.${view.isle.isle}`) }),
    };
  }
  if (view.quiz) return quizLine(view.quiz, voice, view.led ? "normal" : settings.quizMode);
  if (view.led?.stand) return { text: t("lead:stand.title") };
  if (view.ballot) {
    const { crew, prompt } = view.ballot;
    return { text: t(`line.ballot.${prompt}`, { who: nameOf(crew) }), piece: crew };
  }
  const cue = currentCue(moment);
  const line = togetherLine(moment, cue, voice) ?? (cue && cueLine(cue, moment, voice));
  if (line) return line;
  if (view.phase === "quiz") return { text: t("line.quiz.coming") };
  if (view.pace !== "turns" && view.phase !== "setup" && view.phase !== "round-start") {
    return { text: t("line.all.landed") };
  }
  if (view.turn === undefined) return { text: t("line.round", { round: Math.max(1, view.round) }) };
  return { text: t("line.turn-began", { who: nameOf(view.turn) }), piece: view.turn };
}
