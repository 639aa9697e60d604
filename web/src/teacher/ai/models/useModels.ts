import { useEffect } from "react";
import type { Job, JobList, ModelList, Purpose } from "../../../api/protocol.ts";
import { type Resource, useResource } from "../../data/useResource.ts";
import { isOver, useJobs } from "../jobs.ts";

/** The models on this computer, and the jobs that fetch or use them. */
export interface Models {
  list: Resource<ModelList>;
  jobs: Resource<JobList>;
  /** Whether this teacher may change the models, once that is known. Only the first may. */
  mayChange?: boolean;
  /** Whether something can do this kind of work now. */
  has(purpose: Purpose): boolean;
  /** The latest download of a model. */
  downloadOf(name: string): Job | undefined;
}

export function useModels(): Models {
  const list = useResource("GET /ai/models");
  const jobs = useJobs();
  const account = useResource("GET /account");
  const downloads = jobs.data?.jobs.filter(({ kind }) => kind === "pull-model") ?? [];
  const ended = downloads.filter(isOver).at(-1)?.id;
  const running = downloads.filter((job) => !isOver(job)).length;
  useEffect(() => {
    if (ended || running > 0) void list.reload();
  }, [ended, running, list.reload]);
  // A teacher who has copied a model in comes back to the browser expecting to see it.
  useEffect(() => {
    addEventListener("focus", list.reload);
    return () => removeEventListener("focus", list.reload);
  }, [list.reload]);
  const { models = [], endpoint } = list.data ?? {};
  return {
    list,
    jobs,
    mayChange: account.data?.first,
    has: (purpose) =>
      (purpose === "language" && Boolean(endpoint)) ||
      models.some((model) => model.purpose === purpose && model.inUse),
    downloadOf: (name) => downloads.filter(({ about }) => about === name).at(-1),
  };
}
