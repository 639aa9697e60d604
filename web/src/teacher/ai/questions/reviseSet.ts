import i18next from "i18next";
import { api } from "../../../api/http.ts";
import type { EntryEdit, LessonQuestions, SetDetails } from "../../../api/protocol.ts";
import { reword, titleOf } from "../../../ui/server/reword.ts";
import { addSet } from "../../library/actions.ts";
import { newId } from "../../library/draftSet.ts";
import { inverse, type Revision } from "./revision.ts";

/** A change that cannot be saved, in words for the teacher. */
export class Unfit extends Error {}

interface Revised {
  /** The set that has the changes. */
  id: string;
  undo(): Promise<unknown>;
}

function edit(id: string, entries: EntryEdit[]): Promise<SetDetails> {
  return api("POST /sets/{id}/edits", { id, body: { editor: newId(), entries } });
}

/** Revises the set that a lesson follows or, if that is not the teacher's own, a copy of it. */
export async function reviseSet(
  followed: string,
  lesson: LessonQuestions,
  { changed, added }: Revision,
): Promise<Revised> {
  const source = await api("GET /sets/{id}", { id: followed });
  const title = i18next.t("library:list.copyOf", { title: titleOf(lesson) });
  const { id, set } = source.own ? source : await addSet({ title, from: [source.id] });
  const seen = set.revision;
  const edits = changed.map(({ place, wording }): EntryEdit => {
    // A copy's entries have new ids, and are in the same order.
    const origin = lesson.questions[place]?.origin?.entry;
    const entry = set.entries[source.set.entries.findIndex((each) => each.id === origin)];
    if (!entry) throw new Unfit(i18next.t("ai:check.stale"));
    return { id: entry.id, seen, question: wording && { ...entry.question, ...wording } };
  });
  edits.push(...added.map((question) => ({ id: newId(), seen, question })));
  const saved = await edit(id, edits);
  const undo = () =>
    source.own
      ? edit(id, inverse(set.entries, edits, saved.set.revision))
      : api("DELETE /sets/{id}", { id });
  // A set takes a question that cannot be played, and the lesson would lose it without a word.
  const fault = saved.faults.find((each) => edits.some((made) => made.id === each.id));
  if (!fault) return { id, undo };
  await undo();
  throw new Unfit(i18next.t("ai:saved.unplayable", { why: reword(fault.messagePhrase) }));
}
