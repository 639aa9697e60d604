import { useCallback, useEffect, useState } from "react";
import type { CardView, MyAnswer } from "../../api/protocol.ts";
import type { RoomSocket } from "../../api/roomSocket.ts";
import { keepInTab, keptInTab } from "../../api/tab.ts";
import type { Seat } from "../seat.ts";
import {
  clearDesk,
  type Desk,
  follow,
  goOn,
  type Showing,
  withAnswer,
  withRefusal,
} from "./desk.ts";

/** How long a cheer lasts, and how long a mark is waited for. */
const briefMs = 1000;

export interface Cards {
  showing?: Showing;
  answer: (card: CardView, given: MyAnswer) => void;
  next: () => void;
}

/** The desk of the seat that `token` holds. It outlives a refresh. */
export function useDesk(socket: RoomSocket, token: string, send: Seat["send"]): Cards {
  const [desk, setDesk] = useState(() =>
    follow(keptInTab<Desk>("desk", token) ?? clearDesk, socket.state),
  );
  useEffect(() => keepInTab("desk", token, desk), [token, desk]);
  useEffect(() => {
    // React may draw several updates as one, and each can bring a mark.
    const hear = () => {
      const room = socket.state;
      setDesk((before) => follow(before, room));
    };
    hear();
    return socket.subscribe(hear);
  }, [socket]);

  const { showing } = desk;
  const next = useCallback(() => {
    const room = socket.state;
    setDesk((before) => (before.showing === showing ? goOn(before, room) : before));
  }, [socket, showing]);
  useEffect(() => {
    if (showing?.step !== "sent" && showing?.step !== "right") return;
    const timer = setTimeout(next, briefMs);
    return () => clearTimeout(timer);
  }, [showing, next]);

  const answer = async (card: CardView, given: MyAnswer) => {
    setDesk((before) => withAnswer(before, card, given));
    if (await send({ type: "answer-card", card: card.card, ...given })) return;
    const room = socket.state;
    setDesk((before) => withRefusal(before, card, room));
  };
  return { showing, answer, next };
}
