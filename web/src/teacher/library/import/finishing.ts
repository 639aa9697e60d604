import type { ImportPreview, Question, Unfinished } from "../../../api/protocol.ts";

/** What the teacher has given each unfinished question, by `nameOf`. */
export type Keys = Record<string, Pick<Question, "kind" | "correct">>;

/** It outlasts a new reading of the same text, as when a line elsewhere is mended. */
export function nameOf({ text, choices, picture, choicePictures }: Question): string {
  return JSON.stringify([text, choices, picture?.id, choicePictures]);
}

export function withKey({ question, lacksOnlyKey }: Unfinished, keys: Keys): Question {
  return lacksOnlyKey ? { ...question, ...keys[nameOf(question)] } : question;
}

export function hasKey({ correct }: Question): boolean {
  return correct.some((answer) => answer.trim());
}

/** The set to save, in the file's order. */
export function questionsOf(preview: ImportPreview, keys: Keys, keepsUnfinished: boolean) {
  const all: Question[] = [];
  let done = 0;
  for (const each of preview.unfinished) {
    all.push(...preview.questions.slice(done, each.before));
    done = each.before;
    const question = withKey(each, keys);
    if (keepsUnfinished || hasKey(question)) all.push(question);
  }
  return all.concat(preview.questions.slice(done));
}
