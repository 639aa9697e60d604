import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import type { LessonQuestions } from "../../../api/protocol.ts";
import { restoring } from "../../lesson/config.ts";
import { useLesson } from "../../lesson/LessonProvider.tsx";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import { type Draft, faultOf } from "./draft.ts";
import { sameQuestions } from "./review.ts";

/** Another tab may have changed the lesson since this one loaded it. */
export function latestQuestions(): Promise<LessonQuestions> {
  return api<LessonQuestions>("GET", "/config/get-questions");
}

interface Change {
  /** Those that must be fit to play. */
  drafts: Draft[];
  /** The lesson that should follow the present one, or nothing if it must be left alone. */
  next(present: LessonQuestions): LessonQuestions | undefined;
  /** Clears away what was saved, and returns the way to bring it back. */
  clear(): () => void;
}

interface Saving {
  busy: boolean;
  saved?: { before: LessonQuestions; after: LessonQuestions; undo(): void };
  save(change: Change): void;
}

/** Changes the lesson's questions. Neither that nor its undo overwrites someone else's change. */
export function useSaving(): Saving {
  const { t } = useTranslation("ai");
  const toast = useToast();
  const complain = useComplain();
  const { replaceQuestions } = useLesson();
  const [busy, setBusy] = useState(false);
  const [saved, setSaved] = useState<Saving["saved"]>();
  const refuse = (text: string) => toast({ text, bad: true });

  const apply = async ({ next, clear }: Change) => {
    const before = await latestQuestions();
    const wanted = next(before);
    if (!wanted) return refuse(t("check.stale"));
    await replaceQuestions("/config/confirm-questions", wanted);
    const bringBack = clear();
    const after = await latestQuestions();
    const undo = async () => {
      if (!sameQuestions(await latestQuestions(), after)) return refuse(t("saved.tooLate"));
      await replaceQuestions(...restoring(before));
      bringBack();
      setSaved(undefined);
    };
    // An undo that is still on offer would put back a draft that has gone.
    toast(undefined);
    setSaved({ before, after, undo: () => void undo().catch(complain) });
  };
  const save = async (change: Change) => {
    const faulty = change.drafts.find(faultOf);
    if (faulty) {
      document.getElementById(`draft-${faulty.id}`)?.focus();
      return refuse(t("saved.faulty", { fault: t(`fault.${faultOf(faulty)}`) }));
    }
    setBusy(true);
    await apply(change).catch(complain);
    setBusy(false);
  };
  return { busy, saved, save };
}
