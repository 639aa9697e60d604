import type { Question, QuestionKind, QuestionView } from "../../api/protocol.ts";
import { worded } from "../choices.ts";
import { kinds } from "../kinds.ts";

// An order, a match and a labelling are all answered by putting one choice in each of some parts.

/** In place of a choice's position, for a part that has none yet. */
export const unfilled = -1;

/** What each part asks. Only those of a match have words: the others go by their numbers. */
export function promptsOf({
  choices,
  rows,
  places,
}: Pick<QuestionView, "choices" | "rows" | "places">): string[] {
  return rows ?? (places ?? choices).map(() => "");
}

/** An order has each item once, so one that is placed already changes places. */
export function withChoice(
  kind: QuestionKind,
  picked: number[],
  part: number,
  position: number,
): number[] {
  const displaced = picked[part] ?? unfilled;
  return picked.map((each, at) => {
    if (at === part) return position;
    return kind === "order" && each === position ? displaced : each;
  });
}

/** The first unfilled part from this one on, going round to the start. */
export function nextUnfilled(picked: number[], from = 0): number | undefined {
  return [picked.indexOf(unfilled, from), picked.indexOf(unfilled)].find((part) => part >= 0);
}

/** One part with its answer, in words. */
export function partLine(prompts: string[] | undefined, part: number, answer: string): string {
  return prompts?.[part] ? `${prompts[part]}: ${answer}` : `${part + 1}. ${answer}`;
}

/** The answers to a question of any kind, each with its part if it has one. */
export function keyLines(
  { kind, prompts }: Pick<Question, "kind" | "prompts">,
  answers: string[],
): string[] {
  return answers.map((answer, part) =>
    kinds[kind].giving === "arrange" ? partLine(prompts, part, answer) : worded(kind, answer),
  );
}
