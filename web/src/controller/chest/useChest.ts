import { useState } from "react";
import type { Me, PowerCard, TileId } from "../../api/protocol.ts";
import type { Seat } from "../seat.ts";

export interface Opening {
  /** Empty unless a full chest is waiting. */
  cards: PowerCard[];
  /** The card that was played last. */
  played?: { chest: number; card: PowerCard };
  play: (card: PowerCard, tile?: TileId) => void;
}

/** A card counts as played at once, so that slow Wi-Fi keeps nobody from their next question. */
export function useChest({ chest }: Me, send: Seat["send"]): Opening {
  const [played, setPlayed] = useState<Opening["played"]>();
  const play = async (card: PowerCard, tile?: TileId) => {
    if (!chest) return;
    setPlayed({ chest: chest.opened, card });
    const stored = await send(
      { type: "play-card", chest: chest.opened, power: card.power, tile },
      true,
    );
    if (!stored) setPlayed(undefined);
  };
  return { cards: chest && chest.opened !== played?.chest ? chest.cards : [], played, play };
}
