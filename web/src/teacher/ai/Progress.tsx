import { LoaderCircle } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { formatBytes, roughly } from "../data/units.ts";
import { explain, Notice } from "../parts/Failure.tsx";
import type { Report } from "./jobs.ts";

interface Props {
  report?: Report;
  /** Why there is no fresh report. */
  error?: unknown;
  cancel: () => void;
  children?: ReactNode;
}

/** What a job is doing, how far it has come and how long it may take, with a way to stop it. */
export function Progress({ report, error, cancel, children }: Props) {
  const { t } = useTranslation("ai");
  const id = useId();
  if (error) return <Notice bad>{explain(error)}</Notice>;
  const { step = "loading", done = 0, total = 0, secondsLeft = 0 } = report?.headway ?? {};
  const amounts =
    step === "downloading"
      ? { done: formatBytes(done * 1e6), total: formatBytes(total * 1e6) }
      : { done: Math.floor(done), total };
  const measured = step !== "loading" && step !== "looking" && total > 0;
  const { unit, count } = roughly(secondsLeft);
  const facts = [
    measured && t(step === "painting" ? "job.steps" : "job.share", amounts),
    count > 0 && t(`job.${unit}`, { count }),
  ];
  return (
    <div className="job">
      <div className="stack grow">
        <div className="spread">
          <p className="with-icon" id={id} role="status">
            <LoaderCircle className="spin" />
            <b>{t(report?.state === "waiting" ? "job.waiting" : `job.step.${step}`)}</b>
          </p>
          <p className="hint">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <progress aria-labelledby={id} value={measured ? done / total : undefined} />
        {children && <p className="hint">{children}</p>}
      </div>
      <button type="button" className="button" onClick={cancel}>
        {t("job.cancel")}
      </button>
    </div>
  );
}
