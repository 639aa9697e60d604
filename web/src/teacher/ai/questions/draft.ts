import type { Doubt, DraftQuestion, Question, QuestionKind } from "../../../api/protocol.ts";

export const mostChoices = 8;

export interface Answer {
  text: string;
  right: boolean;
}

/**
 * A question in the teacher's hands. The key is a mark on an answer and not a copy of its text, so
 * that it stays put while the answer is retyped.
 */
export interface Draft {
  id: string;
  kind: QuestionKind;
  text: string;
  /** The choices or, where the pupil types, the accepted answers. */
  answers: Answer[];
  explanation: string;
  ignoreAccents?: boolean;
  doubts: Doubt[];
  suggested?: string[];
  quote?: string;
  /** The object that it was written around. */
  item?: string;
  ticked: boolean;
  edited: boolean;
}

export function isTyped(kind: QuestionKind): boolean {
  return kind === "text" || kind === "number";
}

export function draftOf(id: string, { choices, correct, ...question }: DraftQuestion): Draft {
  const texts = isTyped(question.kind) ? correct : choices;
  const answers = texts.map((text) => ({ text, right: correct.includes(text) }));
  return { ...question, id, answers, ticked: question.doubts.length === 0, edited: false };
}

/** An answer that was left blank is one that is not used. */
export function questionOf({ kind, text, answers, explanation, ignoreAccents }: Draft): Question {
  const used = answers.filter((answer) => answer.text.trim());
  const texts = (list: Answer[]) => list.map((answer) => answer.text.trim());
  return {
    kind,
    text: text.trim(),
    choices: isTyped(kind) ? [] : texts(used),
    correct: texts(used.filter(({ right }) => right)),
    explanation: explanation.trim(),
    ignoreAccents,
  };
}

/** What must be mended before it can be played. */
export function faultOf(
  draft: Draft,
): "noText" | "fewChoices" | "sameChoices" | "noKey" | undefined {
  const { kind, text, choices, correct } = questionOf(draft);
  if (!text) return "noText";
  if (!isTyped(kind) && choices.length < 2) return "fewChoices";
  if (draft.edited && new Set(choices).size < choices.length) return "sameChoices";
  return correct.length === 0 ? "noKey" : undefined;
}

const keyDoubts: Doubt[] = ["wrong-key", "wrong-sum", "unsure"];

/** The draft with the checker's answer as its key. The explanation argued for the old one. */
export function withSuggestion(draft: Draft): Draft {
  const { suggested = [], kind } = draft;
  // A computed answer may be none of the choices, and then it takes the old key's place.
  const fresh = suggested.filter((text) => !draft.answers.some((answer) => answer.text === text));
  const replaced = isTyped(kind) ? [] : draft.answers;
  const texts = replaced.map(({ text, right }) => (right ? (fresh.shift() ?? text) : text));
  const answers = (isTyped(kind) ? suggested : [...texts, ...fresh]).map((text) => ({
    text,
    right: suggested.includes(text),
  }));
  const doubts = draft.doubts.filter((doubt) => !keyDoubts.includes(doubt));
  const ticked = draft.ticked || doubts.length === 0;
  return { ...draft, answers, doubts, ticked, explanation: "", suggested: undefined, edited: true };
}

export function withDraft(drafts: Draft[], draft: Draft): Draft[] {
  return drafts.map((each) => (each.id === draft.id ? draft : each));
}
