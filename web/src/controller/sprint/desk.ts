import type { CardView, MyAnswer, PromptId } from "../../api/protocol.ts";
import type { RoomState } from "../../api/roomSocket.ts";
import { hasVote } from "../routes/offer.ts";

export type Showing =
  | { step: "reading"; card: CardView; sprint: PromptId }
  | { step: "sent"; card: CardView; answer: MyAnswer }
  | { step: "right" | "missed"; card: CardView };

/** Where a pupil is among their cards. It goes at their speed, whatever the network's. */
export interface Desk {
  showing?: Showing;
  /** Cards answered here whose marks have not come. */
  unmarked: number[];
  /** Misses whose marks came after the pupil had gone on, oldest first. */
  misses: CardView[];
}

export const clearDesk: Desk = { unmarked: [], misses: [] };

/** The hand without the cards whose answers are on their way. */
function cardsLeft({ update, queue }: RoomState): CardView[] {
  const queued = queue.map(({ move }) => move.type === "answer-card" && move.card);
  return update?.view.sprint?.hand.filter(({ card }) => !queued.includes(card)) ?? [];
}

/** Shows the next thing. What counts for the crew, a scored card or a vote, comes before old misses. */
export function goOn(desk: Desk, room: RoomState): Desk {
  const view = room.update?.view;
  const [card] = cardsLeft(room);
  const [miss, ...misses] = desk.misses;
  const urgent = card?.scored || view?.paused || (view && hasVote(view));
  if (miss && !urgent) return { ...desk, misses, showing: { step: "missed", card: miss } };
  const sprint = view?.sprint;
  return { ...desk, showing: sprint && card && { step: "reading", card, sprint: sprint.id } };
}

export function withAnswer(desk: Desk, card: CardView, answer: MyAnswer): Desk {
  const unmarked = [...desk.unmarked, card.card];
  return { ...desk, unmarked, showing: { step: "sent", card, answer } };
}

/** The card is still in the hand, to be tried again. */
export function withRefusal(desk: Desk, card: CardView, room: RoomState): Desk {
  const rest = { ...desk, unmarked: desk.unmarked.filter((each) => each !== card.card) };
  return desk.showing?.card.card === card.card ? goOn(rest, room) : rest;
}

function without(desk: Desk, { card }: CardView): Desk {
  return {
    showing: desk.showing?.card.card === card ? undefined : desk.showing,
    unmarked: desk.unmarked.filter((each) => each !== card),
    misses: desk.misses.filter((each) => each.card !== card),
  };
}

function withMark(desk: Desk, card: CardView): Desk {
  if (card.question.voided) return without(desk, card);
  if (!desk.unmarked.includes(card.card)) return desk;
  const unmarked = desk.unmarked.filter((each) => each !== card.card);
  const right = card.question.mine?.right;
  if (desk.showing?.card.card === card.card) {
    return { ...desk, unmarked, showing: { step: right ? "right" : "missed", card } };
  }
  return { ...desk, unmarked, misses: right ? desk.misses : [...desk.misses, card] };
}

/** Takes in the room's news. A card that is being read stays while it is in the hand. */
export function follow(before: Desk, room: RoomState): Desk {
  const view = room.update?.view;
  const desk = (view?.me?.marked ?? []).reduce(withMark, before);
  const { showing } = desk;
  if (!showing) return goOn(desk, room);
  if (showing.step !== "reading" || view?.paused) return desk;
  if (showing.sprint !== view?.sprint?.id) return goOn(desk, room);
  // The teacher may have changed which of its choices are shown.
  const card = view.sprint.hand.find((each) => each.card === showing.card.card);
  return card ? { ...desk, showing: { ...showing, card } } : goOn(desk, room);
}
