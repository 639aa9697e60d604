import type { QuestionView, QuizView } from "../api/protocol.ts";

/** A quiz's questions with their slots, less those that the teacher has voided. */
export function askedIn({ questions }: QuizView): { slot: number; question: QuestionView }[] {
  return questions.flatMap((question, slot) => (question.voided ? [] : [{ slot, question }]));
}
