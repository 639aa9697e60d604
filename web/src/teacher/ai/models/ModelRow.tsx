import { Check, Download, ExternalLink, Trash2, TriangleAlert, Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import type { ModelInfo } from "../../../api/protocol.ts";
import { messageOf, rewordContent } from "../../../ui/server/reword.ts";
import { formatBytes } from "../../data/units.ts";
import { Notice } from "../../parts/Failure.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { useErasing } from "../../parts/useErasing.ts";
import { cancelJob, isOver, startJob } from "../jobs.ts";
import { Progress } from "../Progress.tsx";
import type { Models } from "./useModels.ts";

function Terms({ model: { origin, bytes, bytesHere, state, suits } }: { model: ModelInfo }) {
  const { t } = useTranslation("ai");
  const size = formatBytes(bytes);
  const part = t("models.partial", { here: formatBytes(bytesHere), size });
  const cautions = [
    origin?.warning && rewordContent(origin.warning),
    !suits && t("models.unsuited"),
  ].filter(Boolean);
  return (
    <>
      <p className="hint">
        {state === "partial" ? part : size}
        {" · "}
        {origin ? `${t("models.licence", { licence: origin.licence })} · ` : t("models.own")}
        {origin && (
          <a href={origin.page} target="_blank" rel="noreferrer">
            {t("models.publisher", { publisher: origin.publisher })}
            <ExternalLink size="1em" />
          </a>
        )}
      </p>
      {cautions.map((caution) => (
        <p key={`${caution}`} className="caution">
          <TriangleAlert />
          {caution}
        </p>
      ))}
    </>
  );
}

/** One model: its terms first, and then what can be done with it. */
export function ModelRow({ model, models }: { model: ModelInfo; models: Models }) {
  const { t } = useTranslation("ai");
  const complain = useComplain();
  const { name, title, state, inUse, recommended } = model;
  const [removing, setRemoving] = useErasing(
    "DELETE /ai/models/{name}",
    { name },
    models.list.reload,
  );
  const job = state === "installed" ? undefined : models.downloadOf(name);
  const downloading = job && !isOver(job);
  const download = () => startJob({ type: "pull-model", name }).then(models.jobs.reload, complain);
  const getLabel = t(state === "partial" ? "models.resume" : "models.download");
  const removeLabel = t(removing ? "teacher:undo" : "models.remove");
  const urged = recommended && models.mayChange && !models.has(model.purpose);
  return (
    <div className="model">
      <div className="grow">
        <p className="model-title">
          <b>
            <bdi>{title}</bdi>
          </b>
          {inUse && (
            <span className="chip right">
              <Check strokeWidth={4} />
              {t("models.inUse")}
            </span>
          )}
          {state === "installed" && !inUse && models.mayChange === false && (
            <span className="chip">{t("models.installed")}</span>
          )}
          {urged && <span className="chip">{t("models.recommended")}</span>}
        </p>
        {removing ? <p role="status">{t("models.removing")}</p> : <Terms model={model} />}
      </div>
      {models.mayChange && (
        <div className="actions">
          {state !== "installed" && model.origin && !downloading && !removing && (
            <button
              type="button"
              className={urged ? "button primary" : "button"}
              aria-label={`${getLabel}: ${title}`}
              onClick={download}
            >
              <Download />
              {getLabel}
            </button>
          )}
          {state === "installed" && !inUse && !removing && (
            <button
              type="button"
              className="button"
              aria-label={`${t("models.use")}: ${title}`}
              onClick={() =>
                api("POST /ai/models/{name}/use", { name }).then(models.list.set, complain)
              }
            >
              {t("models.use")}
            </button>
          )}
          {state !== "absent" && !downloading && (
            <button
              type="button"
              className={removing ? "button" : "button quiet"}
              aria-label={`${removeLabel}: ${title}`}
              onClick={() => setRemoving(!removing)}
            >
              {removing ? <Undo2 className="mirrored" /> : <Trash2 />}
              {removeLabel}
            </button>
          )}
        </div>
      )}
      {downloading && (
        <Progress
          report={job}
          error={models.jobs.error}
          cancel={() => cancelJob(job.id).then(models.jobs.reload, complain)}
        />
      )}
      {job?.state === "failed" && <Notice bad>{messageOf(job)}</Notice>}
    </div>
  );
}
