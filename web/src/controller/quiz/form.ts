import type { MyAnswer, QuestionView } from "../../api/protocol.ts";

/** What every way of answering is given. */
export interface FormProps {
  /** Tells this asking of the question from every other in the game. */
  asking: string;
  question: QuestionView;
  answer: (given: MyAnswer) => void;
  /** An answer on its way, which stays in view and cannot be changed. */
  sent?: MyAnswer;
}
