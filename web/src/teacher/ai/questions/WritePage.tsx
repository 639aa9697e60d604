import { ArrowRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { messageOf } from "../../../ui/server/reword.ts";
import { lessonPage } from "../../data/lessons.ts";
import { useStore } from "../../data/store.ts";
import { useLesson } from "../../data/useLesson.ts";
import { Notice } from "../../parts/Failure.tsx";
import { SidePage } from "../../parts/SidePage.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { cancelJob, isOver, useJob } from "../jobs.ts";
import { Offer } from "../models/Offer.tsx";
import { useModels } from "../models/useModels.ts";
import { Progress } from "../Progress.tsx";
import { topic } from "../Topic.tsx";
import { Drafts, takeAway } from "./Drafts.tsx";
import { hear, type Run } from "./desk.ts";
import { questionOf } from "./draft.ts";
import { Saved } from "./Saved.tsx";
import { deskStore } from "./stores.ts";
import { useSaving } from "./useSaving.ts";
import { WriteForm } from "./WriteForm.tsx";

/** The button that began the job is now disabled, and a tall form would hide the progress. */
function catchFocus(panel: HTMLElement | null): void {
  if (document.activeElement?.matches("body, :disabled")) panel?.focus();
}

/** Jobs run in the order that they were asked for, so only the first has news. */
function Writing({ runs }: { runs: Run[] }) {
  const { t } = useTranslation("ai");
  const complain = useComplain();
  const [run] = runs;
  const { report, error } = useJob(run?.job, (news) => {
    if (isOver(news) || news.questions.length !== run?.taken) {
      deskStore.change((desk) => hear(desk, news));
    }
  });
  const cancel = () => Promise.all(runs.map(({ job }) => cancelJob(job))).catch(complain);
  const notes = [
    run?.item && t("write.about", { item: run.item }),
    runs.length > 1 && t("write.queued", { count: runs.length - 1 }),
    t("job.leave"),
  ];
  return (
    <div className="panel working" tabIndex={-1} ref={run?.after ? undefined : catchFocus}>
      <Progress report={report} error={error} cancel={cancel}>
        {notes.filter(Boolean).join(" ")}
      </Progress>
    </div>
  );
}

export function WritePage() {
  const { t } = useTranslation("ai");
  const { id, questions: lesson } = useLesson();
  const models = useModels();
  const [desk, stored] = useStore(deskStore);
  const { busy, saved, save } = useSaving();
  const ticked = desk.drafts.filter((draft) => draft.ticked);
  const count = ticked.length;
  const confirm = (adding: boolean) =>
    save({
      drafts: ticked,
      afresh: adding ? undefined : topic().subject,
      revise: () => ({ changed: [], added: ticked.map(questionOf) }),
      clear: () => takeAway(ticked),
    });
  const actions =
    saved && count === 0 ? (
      <Link className="button primary" to={lessonPage(id, "settings")}>
        {t("teacher:step.next", { step: t("teacher:settings.name") })}
        <ArrowRight className="mirrored" />
      </Link>
    ) : (
      desk.drafts.length > 0 &&
      // What was just confirmed is not to be replaced by the next few at a careless click.
      (saved ? [false, true] : [true, false]).map((adding, place) => (
        <button
          key={`${adding}`}
          type="button"
          className={place === 1 ? "button primary" : "button"}
          disabled={busy || count === 0}
          onClick={() => confirm(adding)}
        >
          {t(adding ? "write.add" : "write.replace", { count, has: lesson.questions.length })}
        </button>
      ))
    );
  return (
    <SidePage title={t("write.heading")} step="questions" actions={actions}>
      <Offer purpose="language" models={models} />
      <WriteForm models={models} />
      {!stored && <Notice bad>{t("unsaved")}</Notice>}
      {saved && <Saved {...saved} />}
      {desk.endings.map(({ job, failed, ...ending }) => (
        <Notice key={job} bad={failed}>
          <p>
            {messageOf(ending)} {failed && desk.drafts.length > 0 && t("write.kept")}
          </p>
          <button
            type="button"
            className="button small"
            onClick={() =>
              deskStore.change({ endings: desk.endings.filter((end) => end.job !== job) })
            }
          >
            {t("teacher:dismiss")}
          </button>
        </Notice>
      ))}
      {desk.runs.length > 0 && <Writing runs={desk.runs} />}
      {desk.drafts.length > 0 && <Drafts desk={desk} />}
      {desk.drafts.length + desk.runs.length === 0 && !saved && (
        <p className="empty">{t("write.empty")}</p>
      )}
    </SidePage>
  );
}
