import { useEffect, useMemo, useState } from "react";
import type { Me, Move } from "../../api/protocol.ts";
import { useRoom } from "../../api/useRoom.ts";
import { deviceMark, forgetToken, keepToken, keptToken, newToken } from "../../ui/memory.ts";
import { keepAlbum, passAlbumOn } from "./albums.ts";

const leaveWaitMs = 1500;

interface Hold {
  token: string;
  /** The token has had a seat, so it must never serve another child. */
  used?: boolean;
  passing?: "leaving" | "returning";
  /** The seat that "Not NAME?" left, so that a slip of the finger can be undone. */
  left?: { name: string; token: string };
}

/** The move that takes a removed seat back. */
export function rejoining({ name, look: { colour, hat } }: Me): Move {
  return { type: "join", name, look: { colour, hat } };
}

/** A device's socket to a room, and the token by which it holds, gives up or loses a seat. */
export function useDevice(code: string) {
  const [hold, setHold] = useState<Hold>(() => {
    const token = keptToken(code);
    return token ? { token, used: true } : { token: newToken() };
  });
  const { token, used, passing, left } = hold;
  const mark = useMemo(() => deviceMark(code), [code]);
  const room = useRoom(code, "pupil", token, mark);
  const { update, queue, socket } = room;
  const me = update?.view.me?.standing === "erased" ? undefined : update?.view.me;
  const seated = Boolean(me);
  useEffect(() => {
    if (!seated) return;
    keepToken(code, token);
    setHold((before) => ({ ...before, used: true }));
  }, [seated, code, token]);

  // Only a change is kept, or a tab that was left open would dress the album in its old look.
  const belongings =
    me?.guest && JSON.stringify({ shells: me.shells, extras: me.extras, look: me.look });
  useEffect(() => {
    if (belongings) keepAlbum(token, JSON.parse(belongings));
  }, [belongings, token]);

  const settled = Boolean(update) && queue.length === 0;
  const lost = Boolean(used && update && !me);
  useEffect(() => {
    // After a refresh, the move that takes the seat may still be in the queue.
    if (!lost || !settled) return;
    forgetToken(code, token);
    setHold({ token: newToken() });
  }, [lost, settled, code, token]);

  useEffect(() => {
    if (passing !== "returning" || !settled || !me) return;
    const arrive = () => setHold({ token, used: true });
    if (me.standing !== "removed") arrive();
    else if (socket.state.queue.length === 0) void socket.send(rejoining(me)).then(arrive);
  }, [passing, settled, me, socket, token]);

  return {
    ...room,
    token,
    me,
    left,
    /** The device is between one child and the next, and shows neither. */
    between: lost || passing !== undefined,
    takeSeat: (move: Move) => {
      keepToken(code, token);
      return socket.send(move);
    },
    giveUpSeat: async () => {
      setHold({ ...hold, passing: "leaving" });
      // A seat with answers cannot be left, and stays in the game for its pupil.
      const patience = new Promise((done) => setTimeout(done, leaveWaitMs));
      await Promise.race([socket.send({ type: "leave" }), patience]);
      passAlbumOn(token);
      setHold({ token: newToken(), left: me && { name: me.name, token } });
    },
    takeSeatBack: () => left && setHold({ token: left.token, used: true, passing: "returning" }),
    startAfresh: () => setHold({ token: newToken() }),
  };
}
