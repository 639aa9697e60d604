import { CopyPlus, LoaderCircle, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useLesson } from "../../data/useLesson.ts";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import { DraftCard } from "./DraftCard.tsx";
import type { Desk } from "./desk.ts";
import { type Draft, withDraft } from "./draft.ts";
import { deskStore } from "./stores.ts";
import { writeAnother } from "./writing.ts";

/** Takes drafts off the desk, and returns the way to put each back in its place. */
export function takeAway(going: Draft[]): () => void {
  const before = deskStore.snapshot().value.drafts;
  const goes = ({ id }: Draft) => going.some((draft) => draft.id === id);
  deskStore.change({ drafts: before.filter((draft) => !goes(draft)) });
  return () => {
    const drafts = [...deskStore.snapshot().value.drafts];
    for (const [place, draft] of before.entries()) if (goes(draft)) drafts.splice(place, 0, draft);
    deskStore.change({ drafts });
  };
}

export function Drafts({ desk: { drafts, runs } }: { desk: Desk }) {
  const lesson = useLesson().id;
  const { t } = useTranslation("ai");
  const toast = useToast();
  const complain = useComplain();
  const unticked = drafts.filter(({ ticked }) => !ticked);
  const change = (draft: Draft) =>
    deskStore.change((desk) => ({ drafts: withDraft(desk.drafts, draft) }));
  const discard = (going: Draft[]) =>
    toast({ text: t("write.discarded", { count: going.length }), undo: takeAway(going) });
  const discardButton = (label: string, going: Draft[]) => (
    <button type="button" className="button quiet small" onClick={() => discard(going)}>
      <Trash2 />
      {label}
    </button>
  );
  return (
    <section className="stack">
      <div className="actions">
        <h2 className="grow" aria-live="polite">
          {t("write.tally", { count: drafts.length, ticked: drafts.length - unticked.length })}
        </h2>
        {unticked.length > 0 && discardButton(t("write.discardUnticked"), unticked)}
        {discardButton(t("write.discardAll"), drafts)}
      </div>
      <p className="hint">{t("honest")}</p>
      <ol className="stack">
        {drafts.map((draft, index) => {
          const asked = runs.some(({ after }) => after === draft.id);
          return (
            <DraftCard
              key={draft.id}
              draft={draft}
              tickLabel={t("write.tick", { number: index + 1 })}
              change={change}
            >
              <button
                type="button"
                className="button small"
                aria-disabled={asked}
                onClick={() => asked || writeAnother(lesson, draft).catch(complain)}
              >
                {asked ? <LoaderCircle className="spin" /> : <CopyPlus />}
                {t(asked ? "write.anotherComing" : "write.another")}
              </button>
            </DraftCard>
          );
        })}
      </ol>
    </section>
  );
}
