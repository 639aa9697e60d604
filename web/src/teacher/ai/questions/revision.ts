import type { EntryEdit, Question, SetEntry } from "../../../api/protocol.ts";

/** Changes to a lesson's questions. */
export interface Revision {
  /** The new wording of the question at a place in the lesson, or none to drop it. */
  changed: { place: number; wording?: Partial<Question> }[];
  added: Question[];
}

export function revised(questions: Question[], { changed, added }: Revision): Question[] {
  const kept = questions.flatMap((question, at) => {
    const change = changed.find(({ place }) => place === at);
    return change && !change.wording ? [] : [{ ...question, ...change?.wording }];
  });
  return [...kept, ...added];
}

/** The edits that put `entries` back as they were before `edits`, which made revision `seen`. */
export function inverse(entries: SetEntry[], edits: EntryEdit[], seen: number): EntryEdit[] {
  return edits.map(({ id, question }) => {
    const place = entries.findIndex((entry) => entry.id === id);
    const after = question ? undefined : (entries[place - 1]?.id ?? "");
    return { id, seen, question: entries[place]?.question, after };
  });
}

/** One stem can serve several questions, so a repeat has the same key and picture too. */
function gist({ text, correct, picture }: Question): string {
  const plain = (words: string) => words.normalize().toLowerCase().replace(/\s+/g, " ").trim();
  return JSON.stringify([plain(text), correct.map(plain).sort(), picture?.id]);
}

/** Those of `fresh` that repeat neither one of `had` nor each other. */
export function withoutRepeats(fresh: Question[], had: Question[]): Question[] {
  const seen = new Set(had.map(gist));
  return fresh.filter((question) => !seen.has(gist(question)) && seen.add(gist(question)));
}
