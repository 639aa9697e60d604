import type {
  QuestionId,
  Report,
  ReportAnswer,
  ReportPupil,
  ReportQuestion,
  Tally,
} from "../../api/protocol.ts";
import { byName } from "../format.ts";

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

/** From 0 to 1. With no answers there is none, which is not the same as 0. */
export function shareOf({ right, answered }: Tally): number | undefined {
  return answered ? right / answered : undefined;
}

export function sum(tallies: Tally[]): Tally {
  return {
    answered: tallies.reduce((total, { answered }) => total + answered, 0),
    right: tallies.reduce((total, { right }) => total + right, 0),
  };
}

export interface Numbered extends ReportQuestion {
  id: QuestionId;
}

/** A set may hold thousands of questions. Those that nobody reached are kept apart. */
export function byReach({
  questions,
  answers,
}: Report): Record<"reached" | "unreached", Numbered[]> {
  const answered = new Set(answers.map(({ question }) => question));
  const all = questions.map((question, id) => ({ ...question, id }));
  // A void question stays in sight, so that it can be restored.
  const isReached = ({ id, voided }: Numbered) => voided || answered.has(id);
  return { reached: all.filter(isReached), unreached: all.filter((each) => !isReached(each)) };
}

/** Who took part, by name. A seat that was cleared before it answered anything did not. */
export function players({ pupils, answers }: Report): ReportPupil[] {
  const answered = new Set(answers.map(({ seat }) => seat));
  return byName(pupils.filter(({ seat, standing }) => standing === "seated" || answered.has(seat)));
}

/** Under half right at the first try. Fewer than four answers are too few to tell. */
export function needsHelp({ first }: ReportPupil): boolean {
  return first.answered >= 4 && first.right * 2 < first.answered;
}
