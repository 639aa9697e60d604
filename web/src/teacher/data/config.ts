import { api, type Given } from "../../api/http.ts";
import type { Config, GameMode, LessonId, LessonQuestions, QuizMode } from "../../api/protocol.ts";
import { paceOf, suggestedMinutes } from "./ways.ts";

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

/** Without this a route acts on the current lesson, which another tab may have changed. */
export function naming(lesson: LessonId): { query: { lesson: string } } {
  return { query: { lesson: `${lesson}` } };
}

/** The game's length follows the size of the set, unless the teacher has set another or planned breaks. */
export async function withLength(
  lesson: LessonId,
  replace: () => Promise<LessonQuestions>,
): Promise<LessonQuestions> {
  const before = await api("GET /config/get-config", naming(lesson));
  const questions = await replace();
  if (before.minutes === suggestedMinutes(before) && before.breaks.length === 0) {
    const minutes = suggestedMinutes(await api("GET /config/get-config", naming(lesson)));
    if (minutes !== before.minutes)
      await api("POST /config/set-config", { ...naming(lesson), body: { minutes } });
  }
  return questions;
}

export function chooseSet(lesson: LessonId, id: string): Promise<LessonQuestions> {
  return withLength(lesson, () =>
    api("POST /config/choose-set", { ...naming(lesson), body: { id } }),
  );
}

/** Makes these the lesson's questions. If they are a set's, it follows that set. */
export function setQuestions(lesson: LessonId, body: LessonQuestions): Promise<LessonQuestions> {
  return body.set
    ? chooseSet(lesson, body.set)
    : withLength(lesson, () => api("POST /config/confirm-questions", { ...naming(lesson), body }));
}

/** How long the questions last, unless the pace is one that this does not apply to. */
export function filling(config: Config): { minutes: number; short: boolean } | undefined {
  const { minutesFilled, minutesSuggested = 0, minutesLed = 0, minutes } = config;
  const pace = paceOf(config);
  if (pace === "led") return { minutes: minutesLed, short: false };
  if (minutesFilled === undefined || pace === "turns") return undefined;
  return { minutes: minutesFilled, short: Math.max(minutesFilled, minutesSuggested) < minutes };
}
