import type { Config, GameMode, QuizMode } from "../../api/protocol.ts";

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
