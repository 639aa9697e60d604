import i18next from "i18next";
import { useEffect, useEffectEvent, useState } from "react";
import { ApiError, api } from "../../api/http.ts";
import type { Job, JobList, Task } from "../../api/protocol.ts";
import { type Resource, useResource } from "../data/useResource.ts";

const pollMs = 1000;

/** What the pages need of a job, which they can also say of one that the server has lost. */
export type Report = Pick<
  Job,
  "id" | "state" | "headway" | "questions" | "items" | "message" | "messagePhrase"
>;

export function isOver({ state }: Pick<Job, "state">): boolean {
  return state !== "waiting" && state !== "running";
}

export function startJob(task: Task): Promise<Job> {
  return api("POST /ai/jobs", { body: task });
}

export function cancelJob(id: string): Promise<unknown> {
  return api("POST /ai/jobs/{id}/cancel", { id }).catch(unlessLost);
}

export function forgetJob(id: string): Promise<unknown> {
  return api("DELETE /ai/jobs/{id}", { id }).catch(unlessLost);
}

function unlessLost(error: unknown): void {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}

function fetchReport(id: string): Promise<Report> {
  return api("GET /ai/jobs/{id}", { id }).catch((error: unknown) => {
    unlessLost(error);
    return { id, state: "failed", questions: [], items: [], message: i18next.t("ai:job.lost") };
  });
}

/** Follows a job until it is over. While the server cannot be reached, it keeps on asking. */
export function useJob(
  id: string | undefined,
  hear: (report: Report) => void,
): { report?: Report; error?: unknown } {
  const [state, setState] = useState<{ id?: string; report?: Report; error?: unknown }>({});
  const tell = useEffectEvent(hear);
  useEffect(() => {
    if (id === undefined) return;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async () => {
      const { report, error }: { report?: Report; error?: unknown } = await fetchReport(id).then(
        (report) => ({ report }),
        (error: unknown) => ({ error }),
      );
      if (!wanted) return;
      setState({ id, report, error });
      if (report) tell(report);
      if (!report || !isOver(report)) timer = setTimeout(ask, pollMs);
    };
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);
  return state.id === id ? state : {};
}

/** All the server's jobs, refreshed for as long as any of them is at work. */
export function useJobs(): Resource<JobList> {
  const [busy, setBusy] = useState(false);
  const list = useResource("GET /ai/jobs", {}, busy ? pollMs : undefined);
  const working = list.data?.jobs.some((job) => !isOver(job)) ?? false;
  if (working !== busy) setBusy(working);
  return list;
}
