import { createContext, use } from "react";
import type {
  Board,
  CrewView,
  Me,
  Move,
  Price,
  PromptId,
  Refused,
  Settings,
  View,
} from "../api/protocol.ts";
import { useDraft } from "../ui/useDraft.ts";

/** All that the screens of a seated pupil draw from. */
export interface Seat {
  view: View;
  me: Me;
  token: string;
  crew: CrewView;
  settings: Settings;
  /** At the together pace, once it has come. */
  board?: Board;
  shop: Price[];
  receivedAt: number;
  /** The latest answer, if it could not be read as a number or as algebra. */
  unread?: { asking: string; typed: string; refused: Refused };
  /**
   * Resolves to whether the move was stored. A refusal is shown to the pupil, but coming second in
   * a `race` is no fault, and the next screen says who was first.
   */
  send: (move: Move, race?: boolean) => Promise<boolean>;
}

/** Tells one asking of a question from every other in the game. */
export function askingOf(move: { card: number } | { quiz: PromptId; slot: number }): string {
  return "card" in move ? `card ${move.card}` : `quiz ${move.quiz} ${move.slot}`;
}

export const SeatContext = createContext<Seat | undefined>(undefined);

export function useSeat(): Seat {
  const seat = use(SeatContext);
  if (!seat) throw new Error("This screen needs a seat.");
  return seat;
}

/** What this pupil has half made for `prompt`. A pause or a refresh does not lose it. */
export function useSeatDraft<Value>(name: string, prompt: string, blank: Value) {
  const { token, me } = useSeat();
  return useDraft(name, `${token} ${me.seat} ${prompt}`, blank);
}
