import type { Config, GameMode, LessonQuestions, QuizMode } from "../../api/protocol.ts";

export const gameModes: Record<Config["teamMode"], GameMode> = {
  FFA: "ffa",
  TEAM: "team",
  COOP: "coop",
};

export const quizModes: Record<Config["quizMode"], QuizMode> = {
  NORMAL: "normal",
  BUZZ: "buzz",
  TIME_RUSH: "time-rush",
};

export const mostPupils = 300;

const usualTimeLimit = 30;

/** A change, with what else must change so that the server has no cause to refuse it. */
export function withKnockOns(config: Config, change: Partial<Config>): Partial<Config> {
  const next = { ...config, ...change };
  const fields = { ...change };
  if (next.quizMode !== "NORMAL" && next.timeLimit === 0) fields.timeLimit = usualTimeLimit;
  const oneSided = new Set(next.teams.slice(0, next.numberOfPlayers)).size < 2;
  if (oneSided && !change.teams) fields.teams = next.teams.map((_, crew) => crew % 2);
  return fields;
}

/** A field that is left out keeps its value, so "no class" has to travel as null. */
export function asSent(change: Partial<Config>): object {
  return "classId" in change ? { ...change, classId: change.classId ?? null } : change;
}

/** The route and body that make earlier questions the lesson's again. */
export function restoring(earlier: LessonQuestions): [string, object] {
  if (earlier.set) return ["/config/choose-set", { id: earlier.set }];
  return ["/config/confirm-questions", earlier];
}

/** How long the questions last, unless the pace is one that this does not apply to. */
export function filling(config: Config): { minutes: number; short: boolean } | undefined {
  const { minutesFilled, minutes, pace, oneScreen } = config;
  if (minutesFilled === undefined || pace === "turns" || oneScreen) return undefined;
  return { minutes: minutesFilled, short: minutesFilled < minutes };
}
