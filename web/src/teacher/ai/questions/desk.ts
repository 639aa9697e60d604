import { isOver, type Report } from "../jobs.ts";
import { type Draft, draftOf } from "./draft.ts";

/** A job that is writing for the desk. */
export interface Run {
  job: string;
  /** How many of its questions the desk has had. One that was thrown away must not come back. */
  taken: number;
  item?: string;
  /** The draft that it is writing another like. */
  after?: string;
}

/** How a job ended, where that needs saying. */
export interface Ending extends Pick<Report, "message" | "messagePhrase"> {
  job: string;
  failed: boolean;
}

/** The questions that the AI has written and the teacher has yet to confirm. */
export interface Desk {
  drafts: Draft[];
  runs: Run[];
  endings: Ending[];
}

/** The desk with a job's news. To hear the same news twice changes nothing. */
export function hear(desk: Desk, report: Report): Desk {
  const run = desk.runs.find(({ job }) => job === report.id);
  if (!run) return desk;
  const fresh = report.questions
    .map((question, index) => ({ ...draftOf(`${run.job}-${index}`, question), item: run.item }))
    .slice(run.taken);
  const model = desk.drafts.findIndex(({ id }) => id === run.after);
  const place = model < 0 ? desk.drafts.length : model + 1;
  const drafts = [...desk.drafts.slice(0, place), ...fresh, ...desk.drafts.slice(place)];
  if (!isOver(report)) {
    const taken = run.taken + fresh.length;
    return {
      ...desk,
      drafts,
      runs: desk.runs.map((each) => (each === run ? { ...run, taken } : each)),
    };
  }
  const { id: job, state, message, messagePhrase } = report;
  const ending = { job, failed: state === "failed", message, messagePhrase };
  const news =
    message && state !== "cancelled" && !desk.endings.some((end) => end.message === message);
  return {
    drafts,
    runs: desk.runs.filter((each) => each !== run),
    endings: news ? [...desk.endings, ending] : desk.endings,
  };
}

/** Shares the count among the objects, the first taking what is left over. Each gets at least one. */
export function share(count: number, items: string[]): { item?: string; count: number }[] {
  if (items.length === 0) return [{ count }];
  return items.map((item, index) => ({
    item,
    count: Math.max(1, Math.ceil((count - index) / items.length)),
  }));
}
