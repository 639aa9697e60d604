import { ListChecks } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { messageOf, titleOf } from "../../../ui/server/reword.ts";
import { useStore } from "../../data/store.ts";
import { useLesson } from "../../data/useLesson.ts";
import { explain, Notice } from "../../parts/Failure.tsx";
import { SidePage } from "../../parts/SidePage.tsx";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import { cancelJob, forgetJob, isOver, startJob, useJob } from "../jobs.ts";
import { Offer, Whereabouts } from "../models/Offer.tsx";
import { useModels } from "../models/useModels.ts";
import { Progress } from "../Progress.tsx";
import { DraftCard } from "./DraftCard.tsx";
import { type Draft, withDraft } from "./draft.ts";
import { changesIn, hearCheck, type Review, revisionOf, sameQuestions } from "./review.ts";
import { Saved } from "./Saved.tsx";
import { reviewStore } from "./stores.ts";
import { useSaving } from "./useSaving.ts";

function amend(how: (review: Review) => Review): void {
  reviewStore.change(({ review }) => ({ review: review && how(review) }));
}

function Findings({ review }: { review: Review }) {
  const { t } = useTranslation("ai");
  const complain = useComplain();
  const { job, lesson, checked, drafts, ending } = review;
  const { report, error } = useJob(ending ? undefined : job, (news) => {
    if (isOver(news) || news.questions.length > checked) amend((now) => hearCheck(now, news));
  });
  const change = (draft: Draft) =>
    amend((now) => ({ ...now, drafts: withDraft(now.drafts, draft) }));
  const unchecked = lesson.questions.length - checked;
  return (
    <>
      {!ending && (
        <div className="panel working">
          <Progress report={report} error={error} cancel={() => cancelJob(job).catch(complain)}>
            {t("job.leave")}
          </Progress>
        </div>
      )}
      {ending?.message && <Notice bad={ending.state === "failed"}>{messageOf(ending)}</Notice>}
      {ending && unchecked > 0 && <Notice>{t("check.unchecked", { count: unchecked })}</Notice>}
      {checked > 0 && <h2>{t("check.tally", { count: drafts.length, checked })}</h2>}
      {drafts.length > 0 && (
        <>
          <p className="hint">{t("check.how")}</p>
          <ol className="stack">
            {drafts.map((draft) => (
              <DraftCard
                key={draft.id}
                draft={draft}
                tickLabel={t("check.tick", { number: Number(draft.id) + 1 })}
                change={change}
              />
            ))}
          </ol>
        </>
      )}
    </>
  );
}

export function CheckPage() {
  const { t } = useTranslation("ai");
  const toast = useToast();
  const { questions: lesson, reloadQuestions } = useLesson();
  const models = useModels();
  const [{ review: last }, stored] = useStore(reviewStore);
  const { busy, saved, save } = useSaving();
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const review = last && sameQuestions(last.lesson, lesson) ? last : undefined;
  const changes = review ? changesIn(review) : 0;
  const count = lesson.questions.length;

  const start = async () => {
    if (last && !last.ending) await forgetJob(last.job);
    const { id } = await startJob({ type: "check-questions", questions: lesson.questions });
    reviewStore.change({ review: { job: id, lesson, checked: 0, drafts: [] } });
    if (changes === 0) return;
    const undo = () => {
      reviewStore.change({ review });
      void forgetJob(id).catch((error) => setRefusal(explain(error)));
    };
    toast({ text: t("check.restarted"), undo });
  };
  const begin = async () => {
    setRefusal(undefined);
    setStarting(true);
    await start().catch((error) => setRefusal(explain(error)));
    setStarting(false);
  };
  const confirm = (done: Review) =>
    save({
      drafts: done.drafts.filter(({ ticked, edited }) => ticked && edited),
      revise(present) {
        if (sameQuestions(present, done.lesson)) return revisionOf(done);
        void reloadQuestions();
        return undefined;
      },
      clear() {
        reviewStore.change({ review: undefined });
        return () => reviewStore.change({ review: done });
      },
    });
  const actions = review && review.drafts.length > 0 && (
    <>
      {!review.ending && <p className="hint">{t("check.saveLater")}</p>}
      <button
        type="button"
        className="button primary"
        disabled={busy || changes === 0 || !review.ending}
        onClick={() => confirm(review)}
      >
        {t("check.save", { count: changes })}
      </button>
    </>
  );
  return (
    <SidePage title={t("check.heading")} step="questions" actions={actions}>
      <Offer purpose="language" models={models} />
      <div className="panel stack">
        <h2>
          <bdi>{titleOf(lesson)}</bdi>
        </h2>
        <p>
          {t("check.about")} {t("honest")}
        </p>
        {refusal && <Notice bad>{refusal}</Notice>}
        <div className="actions">
          <button
            type="button"
            className={review || saved ? "button" : "button primary"}
            disabled={starting || !models.has("language") || (review && !review.ending)}
            onClick={begin}
          >
            <ListChecks />
            {t(review ? "check.again" : "check.start", { count })}
          </button>
          <Whereabouts models={models} />
        </div>
      </div>
      {!stored && <Notice bad>{t("unsaved")}</Notice>}
      {last && !review && changesIn(last) > 0 && !busy && <Notice>{t("check.stale")}</Notice>}
      {saved && !review && <Saved {...saved} />}
      {review && <Findings review={review} />}
    </SidePage>
  );
}
