import type { PieceId, View } from "../../api/protocol.ts";
import { totalOf } from "../../ui/progress.ts";

/** A text under `now`, with what it mentions. */
export interface Now {
  key: string;
  who?: PieceId;
  answers?: number;
  expected?: number;
}

/** What a running game is doing. */
export function whatIsOn({ sprint, poll, quiz, ballot, turn, phase, pace, isle }: View): Now {
  if (isle) return { key: "break" };
  if (sprint) {
    const { answers, expected } = totalOf(sprint.crews);
    return { key: expected > 0 && answers >= expected ? "practice" : "sprint", answers, expected };
  }
  if (poll) return { key: "poll", ...totalOf(poll.crews) };
  if (quiz) return { key: quiz.step, ...totalOf(quiz.entrants) };
  if (ballot) return { key: "choosing", who: ballot.crew };
  if (phase === "setup" || phase === "round-start") return { key: "between" };
  if (pace !== "turns") return { key: phase === "quiz" ? "results" : "moves" };
  return turn === undefined ? { key: "between" } : { key: "turn", who: turn };
}

/** Whether pupils are answering or voting against a clock. */
export function isTimed({ sprint, poll, quiz, ballot }: View): boolean {
  return Boolean(sprint?.timer || poll || ballot || (quiz?.timer && quiz.step !== "revealed"));
}
