import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { mostQuestions } from "../../api/limits.ts";
import type { Question, SetEntry } from "../../api/protocol.ts";
import { useToast } from "../parts/Toaster.tsx";
import { type DraftSet, newId } from "./draftSet.ts";
import { blankQuestion } from "./wording.ts";

/** Which of a set's questions is chosen, and what the buttons and the keys do with it. */
export function useEntries(entries: SetEntry[], draft: DraftSet) {
  const { t } = useTranslation("library");
  const toast = useToast();
  // The address keeps the place through a reload.
  const [chosen, setChosen] = useState(location.hash.slice(1));
  // The questions deleted since any other edit, the last first, each with the one that it followed.
  const deleted = useRef<[SetEntry, string][]>([]);
  const place = Math.max(
    0,
    entries.findIndex(({ id }) => id === chosen),
  );
  const entry = entries[place];

  const open = (id: string | undefined) => {
    if (id === undefined) return;
    history.replaceState(history.state, "", `${location.pathname}#${id}`);
    flushSync(() => setChosen(id));
    document.querySelector<HTMLElement>(".question-form [name=text]")?.focus();
  };
  const put = (
    { id, revision }: Pick<SetEntry, "id" | "revision">,
    question?: Question,
    after?: string,
  ) => {
    if (question) deleted.current = [];
    draft.edit({ id, seen: revision, question, after });
  };
  const refuse = () => toast({ text: t("set.full", { most: mostQuestions }), bad: true });
  // Every word of a spelling test is asked in the same words.
  const { kind = "choice", text: wording } = entry?.question ?? {};
  const add = (question = blankQuestion(kind, kind === "listen" ? wording : "")) => {
    if (entries.length >= mostQuestions) return refuse();
    const id = newId();
    put({ id, revision: 0 }, question, entry?.id ?? "");
    open(id);
  };
  // They follow the chosen question, or take its place if it has no answer yet.
  const addAll = (questions: Question[]) => {
    if (entries.length + questions.length > mostQuestions) return refuse();
    const ids = questions.map(newId);
    for (const [at, id] of ids.entries())
      put({ id, revision: 0 }, questions[at], ids[at - 1] ?? entry?.id ?? "");
    if (entry && !entry.question.sound && !entry.question.correct.join("")) put(entry);
    open(ids[0]);
  };
  const move = (step: 1 | -1) => {
    if (!entry || !entries[place + step]) return;
    setChosen(entry.id);
    put(entry, entry.question, entries[step > 0 ? place + 1 : place - 2]?.id ?? "");
  };
  const remove = (gone: SetEntry) => {
    deleted.current = [[gone, entries[place - 1]?.id ?? ""], ...deleted.current];
    const run = deleted.current;
    put(gone);
    open((entries[place + 1] ?? entries[place - 1])?.id);
    const undo = () => {
      for (const [each, after] of run) put(each, each.question, after);
      open(gone.id);
    };
    const text =
      run.length > 1
        ? t("set.removedSeveral", { count: run.length })
        : t("set.removed", { number: place + 1 });
    toast({ text, undo });
  };
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const step = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key];
      if (document.querySelector("dialog[open]")) return;
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) add();
      else if (!step || !event.altKey) return;
      else if (event.shiftKey) move(step);
      else open(entries[place + step]?.id);
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return { place, entry, open, put, add, addAll, move, remove };
}
