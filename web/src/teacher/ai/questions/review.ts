import type { LessonQuestions } from "../../../api/protocol.ts";
import { isOver, type Report } from "../jobs.ts";
import { type Draft, draftOf, questionOf } from "./draft.ts";
import type { Revision } from "./revision.ts";

/** One check of a lesson's questions, and what the teacher has made of it. */
export interface Review {
  job: string;
  /** The questions as they were sent. */
  lesson: LessonQuestions;
  checked: number;
  /** The doubted questions. Each one's id is its place in the lesson, and its tick keeps it. */
  drafts: Draft[];
  ending?: Pick<Report, "state" | "message" | "messagePhrase">;
}

export function hearCheck(review: Review, report: Report): Review {
  if (report.id !== review.job || review.ending) return review;
  const doubted = report.questions
    .map((question, place) => ({ ...draftOf(`${place}`, question), ticked: true }))
    .slice(review.checked)
    .filter(({ doubts }) => doubts.length > 0);
  const { state, message, messagePhrase } = report;
  return {
    ...review,
    checked: Math.max(review.checked, report.questions.length),
    drafts: [...review.drafts, ...doubted],
    ending: isOver(report) ? { state, message, messagePhrase } : undefined,
  };
}

const isChanged = ({ ticked, edited }: Draft) => edited || !ticked;

export function changesIn({ drafts }: Review): number {
  return drafts.filter(isChanged).length;
}

/** The teacher's changes. A draft's card edits these fields, and no other is touched. */
export function revisionOf({ drafts }: Review): Revision {
  const changed = drafts.filter(isChanged).map((draft) => {
    const question = questionOf(draft);
    const { text, choices, correct, explanation, choicePictures, prompts, places, sound } =
      question;
    const edited = { text, choices, correct, explanation, choicePictures, prompts, places, sound };
    const wording = draft.ticked ? edited : undefined;
    return { place: Number(draft.id), wording };
  });
  return { changed, added: [] };
}

/** Whether they ask the same, wherever they come from. */
export function sameQuestions(one: LessonQuestions, other: LessonQuestions): boolean {
  const form = ({ questions }: LessonQuestions) =>
    JSON.stringify(questions.map((question) => ({ ...question, origin: undefined })));
  return form(one) === form(other);
}
