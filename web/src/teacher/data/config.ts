import { api, type Given } from "../../api/http.ts";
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
export function asSent(change: Partial<Config>): Given<"POST /config/set-config">["body"] {
  return "classId" in change ? { ...change, classId: change.classId ?? null } : change;
}

/** The game's length follows the size of the set, unless the teacher has set another or planned breaks. */
async function withLength(replace: () => Promise<LessonQuestions>): Promise<LessonQuestions> {
  const before = await api("GET /config/get-config");
  const questions = await replace();
  if (filling(before) && before.minutes === before.minutesSuggested && before.breaks.length === 0) {
    const { minutesSuggested: minutes } = await api("GET /config/get-config");
    if (minutes !== before.minutes) await api("POST /config/set-config", { body: { minutes } });
  }
  return questions;
}

export function chooseSet(id: string): Promise<LessonQuestions> {
  return withLength(() => api("POST /config/choose-set", { body: { id } }));
}

/** Makes these the lesson's questions. If they are a set's, it follows that set. */
export function setQuestions(wanted: LessonQuestions): Promise<LessonQuestions> {
  return wanted.set
    ? chooseSet(wanted.set)
    : withLength(() => api("POST /config/confirm-questions", { body: wanted }));
}

/** How long the questions last, unless the pace is one that this does not apply to. */
export function filling(config: Config): { minutes: number; short: boolean } | undefined {
  const { minutesFilled, minutesSuggested = 0, minutes, pace, oneScreen } = config;
  if (minutesFilled === undefined || pace === "turns" || oneScreen) return undefined;
  return { minutes: minutesFilled, short: Math.max(minutesFilled, minutesSuggested) < minutes };
}
