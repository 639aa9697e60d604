import type { Progress } from "../api/protocol.ts";

type Counts = Pick<Progress, "answers" | "expected">;

/** How many answers or votes are in, and how many are expected, over all of these crews. */
export function totalOf(crews: Counts[]): Counts {
  return {
    answers: crews.reduce((sum, crew) => sum + crew.answers, 0),
    expected: crews.reduce((sum, crew) => sum + crew.expected, 0),
  };
}
