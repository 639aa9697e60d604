import { useEffect, useState } from "react";
import type { Move, Refused } from "../api/protocol.ts";
import type { RoomSocket } from "../api/roomSocket.ts";
import { typingLanguage } from "../ui/language.ts";
import { askingOf, type Seat } from "./seat.ts";

const refusalShownMs = 4000;

/** Sends a pupil's moves, and holds what the server had against the latest. */
export function useSending(socket: RoomSocket) {
  const [refusal, setRefusal] = useState<Refused>();
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(undefined), refusalShownMs);
    return () => clearTimeout(timer);
  }, [refusal]);
  const [unread, setUnread] = useState<Seat["unread"]>();
  const send = async (move: Move, race = false) => {
    const isTyped = "typed" in move && move.typed !== "";
    const refused = await socket.send(isTyped ? { ...move, language: typingLanguage() } : move);
    if (isTyped && refused?.cause === "not-a-number") {
      setUnread({ asking: askingOf(move), typed: move.typed, refused });
    } else if (refused && !(race && refused.cause === "too-late")) setRefusal(refused);
    return !refused;
  };
  return { send, refusal, unread };
}
