import type { PieceId, Progress, View } from "../../api/protocol.ts";

/** A text under `now`, with what it mentions. */
export interface Now {
  key: string;
  who?: PieceId;
  answers?: number;
  expected?: number;
}

function total(crews: Progress[]): { answers: number; expected: number } {
  return {
    answers: crews.reduce((sum, crew) => sum + crew.answers, 0),
    expected: crews.reduce((sum, crew) => sum + crew.expected, 0),
  };
}

/** What a running game is doing. */
export function whatIsOn({ sprint, poll, quiz, ballot, turn, phase, pace, isle }: View): Now {
  if (isle) return { key: "break" };
  if (sprint) {
    const { answers, expected } = total(sprint.crews);
    return { key: expected > 0 && answers >= expected ? "practice" : "sprint", answers, expected };
  }
  if (poll) return { key: "poll", ...total(poll.crews) };
  if (quiz) return { key: quiz.step, ...total(quiz.entrants) };
  if (ballot) return { key: "choosing", who: ballot.crew };
  if (phase === "setup" || phase === "round-start") return { key: "between" };
  if (pace !== "turns") return { key: phase === "quiz" ? "results" : "moves" };
  return turn === undefined ? { key: "between" } : { key: "turn", who: turn };
}

/** Whether pupils are answering or voting against a clock. */
export function isTimed({ sprint, poll, quiz, ballot }: View): boolean {
  return Boolean(sprint?.timer || poll || ballot || (quiz?.timer && quiz.step !== "revealed"));
}
