import type { Doubt, DraftQuestion, Question } from "../../../api/protocol.ts";
import { asWritten, isTyped, type Wording, wordingOf } from "../../library/wording.ts";

/** A question that the AI wrote or doubted, in the teacher's hands. */
export interface Draft extends Wording {
  id: string;
  doubts: Doubt[];
  suggested?: string[];
  quote?: string;
  /** The object that it was written around. */
  item?: string;
  ticked: boolean;
  edited: boolean;
}

export function draftOf(id: string, question: DraftQuestion): Draft {
  const { doubts, suggested, quote } = question;
  return {
    ...wordingOf(question),
    id,
    doubts,
    suggested,
    quote,
    ticked: doubts.length === 0,
    edited: false,
  };
}

/** An answer that was left blank is one that is not used. */
export function questionOf(draft: Draft): Question {
  const answers = draft.answers
    .map((answer) => ({ ...answer, text: answer.text.trim() }))
    .filter(({ text, picture, prompt, place }) => text || picture || prompt || place);
  return asWritten({
    ...draft,
    text: draft.text.trim(),
    explanation: draft.explanation.trim(),
    answers,
  });
}

const keyDoubts: Doubt[] = ["wrong-key", "wrong-sum", "unsure"];

/** The draft with the checker's answer as its key. The explanation argued for the old one. */
export function withSuggestion(draft: Draft): Draft {
  const { suggested = [], kind } = draft;
  // A computed answer may be none of the choices, and then it takes the old key's place.
  const fresh = suggested.filter((text) => !draft.answers.some((answer) => answer.text === text));
  const replaced = isTyped(kind) ? [] : draft.answers;
  const texts = replaced.map(({ text, right }) => (right ? (fresh.shift() ?? text) : text));
  const answers = (isTyped(kind) ? suggested : [...texts, ...fresh]).map((text, place) => ({
    picture: replaced[place]?.picture,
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
