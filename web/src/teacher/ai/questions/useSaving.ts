import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import type { LessonQuestions } from "../../../api/protocol.ts";
import { chooseSet, naming, setQuestions } from "../../data/config.ts";
import { useLesson } from "../../data/useLesson.ts";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import type { Draft } from "./draft.ts";
import { faultsOf } from "./faults.ts";
import { sameQuestions } from "./review.ts";
import { reviseSet, Unfit } from "./reviseSet.ts";
import { type Revision, revised, withoutRepeats } from "./revision.ts";

interface Change {
  /** Those that must be fit to play. */
  drafts: Draft[];
  /** The title of a new lesson that starts empty. Without it, the present one is revised. */
  afresh?: string;
  /** What should change, or nothing if the lesson must be left alone. */
  revise(present: LessonQuestions): Revision | undefined;
  /** Clears away what was saved, and returns the way to bring it back. */
  clear(): () => void;
}

interface Saving {
  busy: boolean;
  saved?: { text: string; undo(): void };
  save(change: Change): void;
}

/**
 * Changes the lesson's questions, in the library if they come from there. Neither that nor its undo
 * overwrites someone else's change.
 */
export function useSaving(): Saving {
  const { t } = useTranslation("ai");
  const toast = useToast();
  const complain = useComplain();
  const { id: lessonId, replaceQuestions } = useLesson();
  const [busy, setBusy] = useState(false);
  const [saved, setSaved] = useState<Saving["saved"]>();
  const refuse = (text: string) => toast({ text, bad: true });
  // Another tab may have changed the lesson since this one loaded it.
  const latestQuestions = () => api("GET /config/get-questions", naming(lessonId));

  /** Returns the way back. */
  const store = async (lesson: LessonQuestions, revision: Revision, before: LessonQuestions) => {
    const questions = revised(lesson.questions, revision);
    if (questions.length === 0) throw new Unfit(t("saved.noneLeft"));
    const restore = () => replaceQuestions(() => setQuestions(lessonId, before));
    if (!lesson.set) {
      await replaceQuestions(() => setQuestions(lessonId, { title: lesson.title, questions }));
      return restore;
    }
    const { id, undo } = await reviseSet(lesson.set, lesson, revision);
    await replaceQuestions(() => chooseSet(lessonId, id));
    return async () => {
      // The lesson leaves a copy before that goes, and stays as it is if it cannot.
      if (id !== lesson.set) await restore();
      await undo();
      if (id === lesson.set) await restore();
    };
  };
  const apply = async ({ drafts, afresh, revise, clear }: Change) => {
    const [faulty] = await faultsOf(drafts);
    if (faulty) {
      const [draft, fault] = faulty;
      document.getElementById(`draft-${draft.id}`)?.focus();
      return refuse(t("saved.faulty", { fault: t("draft.fault", { fault }) }));
    }
    const before = await latestQuestions();
    const lesson = afresh === undefined ? before : { title: afresh, questions: [] };
    const wanted = revise(lesson);
    if (!wanted) return refuse(t("check.stale"));
    const added = withoutRepeats(wanted.added, lesson.questions);
    const repeats = wanted.added.length - added.length;
    const changes = wanted.changed.length + added.length > 0;
    const putBack = changes ? await store(lesson, { ...wanted, added }, before) : undefined;
    const bringBack = clear();
    const after = await latestQuestions();
    const news = [
      changes && t("saved.lesson", { title: after.title, count: after.questions.length }),
      changes && after.set && t(after.set === before.set ? "saved.inSet" : "saved.inCopy"),
      repeats > 0 && t("saved.repeats", { count: repeats }),
    ];
    const undo = async () => {
      const now = await latestQuestions();
      if (now.set !== after.set || !sameQuestions(now, after)) return refuse(t("saved.tooLate"));
      await putBack?.();
      bringBack();
      setSaved(undefined);
    };
    // An undo that is still on offer would put back a draft that has gone.
    toast(undefined);
    setSaved({ text: news.filter(Boolean).join(" "), undo: () => void undo().catch(complain) });
  };
  const save = async (change: Change) => {
    setBusy(true);
    await apply(change).catch((error) =>
      error instanceof Unfit ? refuse(error.message) : complain(error),
    );
    setBusy(false);
  };
  return { busy, saved, save };
}
