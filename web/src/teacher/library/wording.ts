import { fewestParts } from "../../api/limits.ts";
import type { PicturePoint, Question, QuestionKind } from "../../api/protocol.ts";
import { kinds } from "../../ui/kinds.ts";

export interface Answer {
  text: string;
  /** In a match or a labelling, one that is not right is a spare, which goes with no part. */
  right: boolean;
  picture?: string;
  /** What it goes with in a match. */
  prompt?: string;
  /** What it names in a labelling. */
  place?: PicturePoint;
}

type Lists = "choices" | "correct" | "choicePictures" | "prompts" | "places";

/**
 * A question being edited. The key is a mark on an answer and not a copy of its text, so that it
 * stays put while the answer is retyped.
 */
export interface Wording extends Omit<Question, Lists> {
  /** The choices or, where the pupil types, the accepted answers. Parts are in their right order. */
  answers: Answer[];
}

export function isTyped(kind: QuestionKind): boolean {
  return kinds[kind].giving === "type";
}

export function isInParts(kind: QuestionKind): boolean {
  return kinds[kind].giving === "arrange";
}

export function takesPictures(kind: QuestionKind): boolean {
  return kind === "choice" || kind === "multi";
}

/** What a question and its wording have in common, and no more. */
function sharedBy(each: Omit<Wording, "answers">) {
  const { kind, text, explanation, ignoreAccents, matchCase, keepOrder, tolerance, picture } = each;
  const own = {
    sound: kind === "listen" ? each.sound : undefined,
    form: kind === "expression" ? each.form : undefined,
    unit: (kind === "number" && each.unit) || undefined,
  };
  return {
    kind,
    text,
    explanation,
    ignoreAccents,
    matchCase,
    keepOrder,
    tolerance,
    picture,
    ...own,
  };
}

function partsOf({ kind, choices, correct, prompts, places }: Question): Answer[] {
  const count = Math.max(correct.length, prompts?.length ?? 0, places?.length ?? 0);
  const parts = Array.from({ length: count }, (_, part) => ({
    text: correct[part] ?? "",
    right: true,
    prompt: prompts?.[part],
    place: places?.[part],
  }));
  const used = correct.map((text) => text.trim());
  const spares = choices.filter((text) => !used.includes(text.trim()));
  return [...parts, ...spares.map((text) => ({ text, right: kind === "order" }))];
}

export function wordingOf(question: Question): Wording {
  const { kind, choices, correct, choicePictures } = question;
  if (isInParts(kind)) return { ...sharedBy(question), answers: partsOf(question) };
  // Of several blank or equal choices, only as many are right as were marked.
  const unmarked = [...correct];
  const answers = (isTyped(kind) ? correct : choices).map((each, position) => {
    const place = unmarked.indexOf(each);
    if (place >= 0) unmarked.splice(place, 1);
    return { text: each, right: place >= 0, picture: choicePictures?.[position] || undefined };
  });
  return { ...sharedBy(question), answers };
}

/** With every blank and space as it was typed. */
export function asWritten(wording: Wording): Question {
  const { kind, answers } = wording;
  const right = answers.filter((answer) => answer.right || isTyped(kind));
  const texts = answers.map(({ text }) => text);
  const question = { ...sharedBy(wording), choices: texts, correct: right.map(({ text }) => text) };
  if (isTyped(kind)) return { ...question, choices: [] };
  if (takesPictures(kind) && answers.some(({ picture }) => picture)) {
    return { ...question, choicePictures: answers.map(({ picture = "" }) => picture) };
  }
  // An answer that serves two parts is offered once.
  const trimmed = texts.map((text) => text.trim());
  const choices = texts.filter((text, position) => trimmed.indexOf(text.trim()) === position);
  if (kind === "match") {
    return { ...question, choices, prompts: right.map(({ prompt = "" }) => prompt) };
  }
  if (kind === "label") {
    return { ...question, choices, places: right.flatMap(({ place }) => place ?? []) };
  }
  return question;
}

export function isSame(one: Question, other: Question): boolean {
  const form = (each: Question) =>
    JSON.stringify([
      { ...sharedBy(each), picture: [each.picture?.id, each.picture?.alt] },
      each.choices,
      each.correct,
      each.choicePictures ?? [],
      each.prompts ?? [],
      (each.places ?? []).map(({ x, y }) => [x, y]),
    ]);
  return form(one) === form(other);
}

function padded(answers: Answer[], count: number, right: boolean): Answer[] {
  const length = Math.max(0, count - answers.length);
  return [...answers, ...Array.from({ length }, () => ({ text: "", right }))];
}

/** The answers that a question starts with, or keeps, on becoming another kind. */
export function answersFor(kind: QuestionKind, was: Answer[] = []): Answer[] {
  if (kinds[kind].fixed) return ["True", "False"].map((text) => ({ text, right: false }));
  if (isTyped(kind))
    return padded(
      was.filter(({ right }) => right),
      1,
      true,
    );
  if (!isInParts(kind)) return padded(was, 4, false);
  const written = was.filter(({ text, prompt }) => text || prompt);
  // A name is spare until it has a mark.
  if (kind === "label") {
    const names = written.map((each) => ({ ...each, right: Boolean(each.place) }));
    return [...names.filter(({ right }) => right), ...names.filter(({ right }) => !right)];
  }
  return padded(
    written.map((each) => ({ ...each, right: true })),
    fewestParts + 1,
    true,
  );
}

export function blankQuestion(kind: QuestionKind, text = ""): Question {
  return asWritten({ kind, text, explanation: "", answers: answersFor(kind) });
}

/** The answers with one of them changed. */
export function withAnswer(answers: Answer[], place: number, fields: Partial<Answer>): Answer[] {
  return answers.map((answer, at) => (at === place ? { ...answer, ...fields } : answer));
}
