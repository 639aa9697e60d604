import type {
  QuestionId,
  Report,
  ReportAnswer,
  ReportPupil,
  ReportQuestion,
  Tally,
} from "../../api/protocol.ts";
import { byName } from "./format.ts";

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

/** A set may hold thousands of questions. Those that nobody reached are kept apart, or a drill's left out. */
export function byReach({
  questions,
  answers,
  pupils,
  drill,
}: Report): Record<"reached" | "unreached", Numbered[]> {
  const answered = new Set([
    ...answers.map(({ question }) => question),
    ...pupils.flatMap(({ unanswered = [] }) => unanswered),
  ]);
  const all = questions.map((question, id) => ({ ...question, id }));
  // A void question stays in sight, so that it can be restored.
  const isReached = ({ id, voided }: Numbered) => voided || answered.has(id);
  return {
    reached: all.filter(isReached),
    unreached: drill ? [] : all.filter((each) => !isReached(each)),
  };
}

/** The questions that most pupils met, in the set's order. A large set spreads practice thinly. */
export function mostMet(entries: Numbered[], count: number): Numbered[] {
  const byPupils = [...entries].sort((a, b) => b.first.answered - a.first.answered);
  const kept = new Set([...byPupils.slice(0, count), ...entries.filter(({ voided }) => voided)]);
  return entries.filter((entry) => kept.has(entry));
}

export function mostMissed({ mostMissed, questions }: Report): Numbered[] {
  return mostMissed.flatMap((id) => (questions[id] ? [{ ...questions[id], id }] : []));
}

/** Who took part, by name. A seat that was cleared before it answered anything did not. */
export function players({ pupils, answers }: Report): ReportPupil[] {
  const answered = new Set(answers.map(({ seat }) => seat));
  return byName(pupils.filter(({ seat, standing }) => standing === "seated" || answered.has(seat)));
}
