import { useState } from "react";
import type { Answer, Pass, PieceId, QuizView } from "../../api/protocol.ts";
import { askedIn } from "../../ui/slots.ts";
import { useOrders } from "../data/orders.ts";

export type Answering = (crew: PieceId, move: Answer | Pass) => void;

/**
 * Answers for the crews in one-screen play. The quiz that it returns counts an answer from when it
 * is sent until it is refused, so that a quick teacher's next key goes to the next crew.
 */
export function useAnswering(quiz: QuizView): [QuizView, Answering] {
  const { actFor } = useOrders();
  const [sent, setSent] = useState<Record<PieceId, number>>({});
  async function send(crew: PieceId, move: Answer | Pass): Promise<void> {
    const note = (slot: number) => setSent((before) => ({ ...before, [crew]: slot }));
    // A number or algebra may need another try, so its box keeps the focus until it has been read.
    const kind = quiz.questions[move.slot]?.kind;
    if (move.type === "pass" || (kind !== "number" && kind !== "expression")) note(move.slot);
    note((await actFor(crew, move)) ? move.slot : -1);
  }
  const entrants = quiz.entrants.map((entrant) => {
    const done = askedIn(quiz).filter(({ slot }) => slot <= (sent[entrant.crew] ?? -1));
    return { ...entrant, answers: Math.max(entrant.answers, done.length) };
  });
  return [{ ...quiz, entrants }, send];
}
