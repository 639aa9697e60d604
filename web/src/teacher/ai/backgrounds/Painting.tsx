import { Check, Eye, EyeOff, Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../../api/address.ts";
import { addressOf, download } from "../../../api/http.ts";
import type { Job } from "../../../api/protocol.ts";
import { messageOf } from "../../../ui/server/reword.ts";
import { Notice } from "../../parts/Failure.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { useErasing } from "../../parts/useErasing.ts";
import { cancelJob, forgetJob, isOver } from "../jobs.ts";
import type { Models } from "../models/useModels.ts";
import { Progress } from "../Progress.tsx";

interface Props {
  job: Job;
  jobs: Models["jobs"];
  confirm: (picture: Promise<Blob>) => Promise<void>;
}

/** A picture being painted, or awaiting approval. The laptop may be mirrored, so it is covered. */
export function Painting({ job, jobs, confirm }: Props) {
  const { t } = useTranslation("ai");
  const complain = useComplain();
  const [shown, setShown] = useState(false);
  const [discarding, setDiscarding] = useErasing(
    "DELETE /ai/jobs/{id}",
    { id: job.id },
    jobs.reload,
  );
  const address = addressOf("GET /ai/jobs/{id}/picture", { id: job.id });
  const forget = () => forgetJob(job.id).then(jobs.reload);
  if (!isOver(job)) {
    const cancel = () => cancelJob(job.id).then(jobs.reload, complain);
    return (
      <Progress report={job} error={jobs.error} cancel={cancel}>
        {t("job.leave")}
      </Progress>
    );
  }
  if (job.state === "cancelled") return null;
  if (job.state === "failed") return <Notice bad>{messageOf(job)}</Notice>;
  if (discarding) {
    return (
      <Notice>
        <p>{t("paint.discarding")}</p>
        <button type="button" className="button" onClick={() => setDiscarding(false)}>
          <Undo2 className="mirrored" />
          {t("teacher:undo")}
        </button>
      </Notice>
    );
  }
  const discard = () => {
    setShown(false);
    setDiscarding(true);
  };
  return (
    <div className="painting stack">
      <p role="status">
        <b>{t("paint.ready", { subject: job.about })}</b>
      </p>
      {shown ? (
        <img className="preview" src={at(address)} alt={t("paint.alt", { subject: job.about })} />
      ) : (
        <p className="preview covered">
          <EyeOff />
          {t("paint.covered")}
        </p>
      )}
      {job.message && <Notice>{messageOf(job)}</Notice>}
      <div className="actions">
        <button
          type="button"
          className={shown ? "button" : "button primary"}
          onClick={() => setShown(!shown)}
        >
          {shown ? <EyeOff /> : <Eye />}
          {t(shown ? "paint.cover" : "paint.show")}
        </button>
        {shown && (
          <button
            type="button"
            className="button primary"
            onClick={() => confirm(download(address)).then(forget).catch(complain)}
          >
            <Check />
            {t("paint.use")}
          </button>
        )}
        <button type="button" className="button quiet" onClick={discard}>
          <Trash2 />
          {t("paint.discard")}
        </button>
      </div>
    </div>
  );
}
