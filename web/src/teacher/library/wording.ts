import type { Question, QuestionKind } from "../../api/protocol.ts";
import { type Giving, kinds } from "../../ui/kinds.ts";

export interface Answer {
  text: string;
  right: boolean;
}

/**
 * A question being edited. The key is a mark on an answer and not a copy of its text, so that it
 * stays put while the answer is retyped.
 */
export interface Wording extends Omit<Question, "choices" | "correct"> {
  /** The choices or, where the pupil types, the accepted answers. */
  answers: Answer[];
}

/** Whether the editor lists the answers that are accepted, in place of choices to mark. */
const listsAccepted: Record<Giving, boolean> = { pick: false, type: true };

export function isTyped(kind: QuestionKind): boolean {
  return listsAccepted[kinds[kind].giving];
}

/** What a question and its wording have in common, and no more. */
function sharedBy(each: Omit<Wording, "answers">) {
  const { kind, text, explanation, ignoreAccents, matchCase, keepOrder, tolerance, picture } = each;
  return { kind, text, explanation, ignoreAccents, matchCase, keepOrder, tolerance, picture };
}

export function wordingOf(question: Question): Wording {
  const { kind, choices, correct } = question;
  // Of several blank or equal choices, only as many are right as were marked.
  const unmarked = [...correct];
  const answers = (isTyped(kind) ? correct : choices).map((each) => {
    const place = unmarked.indexOf(each);
    if (place >= 0) unmarked.splice(place, 1);
    return { text: each, right: place >= 0 };
  });
  return { ...sharedBy(question), answers };
}

/** With every blank and space as it was typed. */
export function asWritten(wording: Wording): Question {
  const { kind, answers } = wording;
  const texts = (list: Answer[]) => list.map((answer) => answer.text);
  const choices = isTyped(kind) ? [] : texts(answers);
  const correct = texts(answers.filter(({ right }) => right || isTyped(kind)));
  return { ...sharedBy(wording), choices, correct };
}

export function isSame(one: Question, other: Question): boolean {
  const form = (each: Question) =>
    JSON.stringify([
      { ...sharedBy(each), picture: [each.picture?.id, each.picture?.alt] },
      each.choices,
      each.correct,
    ]);
  return form(one) === form(other);
}

/** The answers that a question starts with, or keeps, on becoming another kind. */
export function answersFor(kind: QuestionKind, was: Answer[] = []): Answer[] {
  if (kinds[kind].fixed) return ["True", "False"].map((text) => ({ text, right: false }));
  if (isTyped(kind)) {
    const right = was.filter((answer) => answer.right);
    return right.length > 0 ? right : [{ text: "", right: true }];
  }
  const blanks = Array.from({ length: Math.max(0, 4 - was.length) }, () => ({
    text: "",
    right: false,
  }));
  return [...was, ...blanks];
}

export function blankQuestion(kind: QuestionKind): Question {
  return asWritten({ kind, text: "", explanation: "", answers: answersFor(kind) });
}
