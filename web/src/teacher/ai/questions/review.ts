import type { LessonQuestions, Question } from "../../../api/protocol.ts";
import { isOver, type Report } from "../jobs.ts";
import { type Draft, draftOf, questionOf } from "./draft.ts";

/** One check of a lesson's questions, and what the teacher has made of it. */
export interface Review {
  job: string;
  /** The questions as they were sent. */
  lesson: LessonQuestions;
  checked: number;
  /** The doubted questions. Each one's id is its place in the lesson, and its tick keeps it. */
  drafts: Draft[];
  ending?: Pick<Report, "state" | "message">;
}

export function hearCheck(review: Review, report: Report): Review {
  if (report.id !== review.job || review.ending) return review;
  const doubted = report.questions
    .map((question, place) => ({ ...draftOf(`${place}`, question), ticked: true }))
    .slice(review.checked)
    .filter(({ doubts }) => doubts.length > 0);
  return {
    ...review,
    checked: Math.max(review.checked, report.questions.length),
    drafts: [...review.drafts, ...doubted],
    ending: isOver(report) ? { state: report.state, message: report.message } : undefined,
  };
}

export function changesIn({ drafts }: Review): number {
  return drafts.filter(({ ticked, edited }) => edited || !ticked).length;
}

/** The lesson's questions with the teacher's changes. The others are exactly as they were. */
export function revised({ lesson, drafts }: Review): Question[] {
  return lesson.questions.flatMap((question, place) => {
    const draft = drafts.find(({ id }) => id === `${place}`);
    if (draft && !draft.ticked) return [];
    return [draft?.edited ? questionOf(draft) : question];
  });
}

export function sameQuestions(one: LessonQuestions, other: LessonQuestions): boolean {
  return JSON.stringify(one.questions) === JSON.stringify(other.questions);
}
