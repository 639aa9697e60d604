import type { ReportAnswer } from "../../api/protocol.ts";

/** Answers by their seat or by their question, each list in the order given. */
export function groupAnswers(
  answers: ReportAnswer[],
  by: "seat" | "question",
): (key: number) => ReportAnswer[] {
  const groups = new Map<number, ReportAnswer[]>();
  for (const answer of answers) {
    const group = groups.get(answer[by]);
    if (group) group.push(answer);
    else groups.set(answer[by], [answer]);
  }
  return (key) => groups.get(key) ?? [];
}

export interface Tally {
  right: number;
  count: number;
  /** From 0 to 1. With no answers there is none, which is not the same as 0. */
  share?: number;
}

export function tally(answers: ReportAnswer[]): Tally {
  const right = answers.filter((answer) => answer.right).length;
  const count = answers.length;
  return { right, count, share: count ? right / count : undefined };
}
