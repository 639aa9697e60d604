import { useState } from "react";
import type { Answer, PieceId, QuizView } from "../api/protocol.ts";
import { useOrders } from "./orders.ts";

export type Answering = (crew: PieceId, answer: Answer) => void;

/**
 * Answers for the crews in one-screen play. The quiz that it returns counts an answer from when it
 * is sent until it is refused, so that a quick teacher's next key goes to the next crew.
 */
export function useAnswering(quiz: QuizView): [QuizView, Answering] {
  const { actFor } = useOrders();
  const [sent, setSent] = useState<Record<PieceId, number>>({});
  async function send(crew: PieceId, answer: Answer): Promise<void> {
    const count = (answers: number) => setSent((before) => ({ ...before, [crew]: answers }));
    count(answer.slot + 1);
    if (!(await actFor(crew, answer))) count(0);
  }
  const entrants = quiz.entrants.map((entrant) => ({
    ...entrant,
    answers: Math.max(entrant.answers, sent[entrant.crew] ?? 0),
  }));
  return [{ ...quiz, entrants }, send];
}
