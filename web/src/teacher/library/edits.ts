import type { EntryEdit, Set as QuestionSet, SetEdits } from "../../api/protocol.ts";

/** Typing in one question makes one edit, which keeps the revision that it began from. */
export function withEdit(edits: SetEdits, edit: EntryEdit): SetEdits {
  const entries = [...edits.entries];
  const place = entries.map(({ id }) => id).lastIndexOf(edit.id);
  const earlier = entries[place];
  if (earlier?.question && edit.question && edit.after === undefined) {
    entries[place] = { ...earlier, question: edit.question };
  } else {
    entries.push({ ...edit, seen: earlier?.seen ?? edit.seen });
  }
  return { ...edits, entries };
}

/** What is left to send once `sent` has been saved. */
export function unsent(edits: SetEdits, sent: SetEdits): SetEdits {
  return {
    editor: edits.editor,
    title: edits.title === sent.title ? undefined : edits.title,
    tags: edits.tags === sent.tags ? undefined : edits.tags,
    entries: edits.entries.filter((edit) => !sent.entries.includes(edit)),
  };
}

export function isEmpty({ title, tags, entries }: SetEdits): boolean {
  return title === undefined && !tags && entries.length === 0;
}

/** The set as it will look once the edits have been saved. */
export function shownWith(set: QuestionSet, edits: SetEdits): QuestionSet {
  const entries = [...set.entries];
  for (const { id, seen, question, after } of edits.entries) {
    const was = entries.findIndex((entry) => entry.id === id);
    if (was >= 0) entries.splice(was, 1);
    if (!question) continue;
    const behind = entries.findIndex((entry) => entry.id === after) + 1;
    const place = after === undefined ? was : after === "" ? 0 : behind || -1;
    entries.splice(place < 0 ? entries.length : place, 0, {
      id,
      question,
      revision: seen,
      editor: edits.editor,
    });
  }
  return { ...set, title: edits.title ?? set.title, tags: edits.tags ?? set.tags, entries };
}
