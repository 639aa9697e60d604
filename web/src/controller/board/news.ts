import { useState } from "react";
import type { BoardEvent, Buff, Offer, PieceId, Route, View } from "../../api/protocol.ts";
import type { Received } from "../../api/roomSocket.ts";
import { hintOf } from "../../ui/hints.ts";
import { myOffer } from "../routes/offer.ts";

/** Something that happened to a piece. `text` is a key under `news`. */
export interface Story {
  id: string;
  piece: PieceId;
  text: string;
  count?: number;
  dice?: number[];
  buff?: Buff;
  route?: Route;
  hint?: string;
}

const storiesShown = 3;

function tell(event: BoardEvent, myCrew?: PieceId, offer?: Offer): Omit<Story, "id"> | undefined {
  if (!("piece" in event)) return undefined;
  const { piece, type: text } = event;
  switch (event.type) {
    case "rolled":
      return { piece, text, dice: event.dice, count: event.dice.reduce((a, b) => a + b, 0) };
    case "attacked":
      return { piece, text, dice: event.dice, count: event.total };
    case "replied":
      return {
        piece,
        text: event.damage === 0 ? "dodged" : event.stance,
        dice: event.dice,
        count: event.total,
      };
    case "points-changed":
      // Every crew gets income and buffs at once, which would crowd out the pupil's own.
      if (event.change === 0 || (event.cause === "income" && piece !== myCrew)) return undefined;
      return { piece, text: `points.${event.cause}`, count: Math.abs(event.change) };
    case "health-changed":
      if (event.change === 0) return undefined;
      return { piece, text: `health.${event.cause}`, count: Math.abs(event.change) };
    case "buff-gained":
      return piece === myCrew ? { piece, text, buff: event.buff } : undefined;
    case "stakes-changed":
      return event.raised ? { piece, text } : undefined;
    case "route-taken":
      return event.stance && { piece, text: `stance.${event.stance}` };
    case "walked": {
      // A pupil who was outvoted would otherwise not know why the crew went elsewhere.
      if (offer?.crew !== piece || offer.routes.length < 2) return undefined;
      const route = offer.routes.find(({ path }) => path.at(-1) === event.path.at(-1));
      return route && { piece, text: "chose", route };
    }
    case "shield-used":
    case "revived":
    case "turn-missed":
    case "teleported":
    case "reroll-granted":
    case "knocked-out":
    case "trophy-won":
      return { piece, text };
    default:
      return undefined;
  }
}

function startsAfresh(event: BoardEvent, { pace }: View): boolean {
  if (event.type === "round-began" || event.type === "quiz-called") return true;
  if (pace !== "turns") return false;
  return event.type === "turn-began" || (event.type === "exchange-began" && event.first);
}

/** When all crews play at once, a pupil hears of their own, its foe, the boss and any trophy. */
function concerns({ piece, text }: Omit<Story, "id">, { pace, me, boss, exchange }: View): boolean {
  if (pace === "turns" || piece === me?.crew || text === "trophy-won") return true;
  if (!exchange) return piece === boss?.id;
  return exchange.attacker === me?.crew || exchange.defender === me?.crew;
}

/**
 * The latest stories of the present turn, fight or round, oldest first. `offer` is what the pupil's
 * crew has just voted on.
 */
export function addNews(
  before: Story[],
  { events, number, view }: Received,
  offer?: Offer,
): Story[] {
  let stories = before;
  for (const [index, event] of events.entries()) {
    if (startsAfresh(event, view)) stories = [];
    const story = tell(event, view.me?.crew, offer);
    if (story && concerns(story, view))
      stories = [...stories, { ...story, id: `${number}.${index}`, hint: hintOf(event) }];
  }
  return stories.slice(-storiesShown);
}

export function useNews(update: Received): Story[] {
  const [read, setRead] = useState({ update, stories: addNews([], update) });
  if (read.update !== update) {
    setRead({ update, stories: addNews(read.stories, update, myOffer(read.update.view)) });
  }
  return read.stories;
}
