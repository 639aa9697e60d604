import { useMemo } from "react";
import { socketAddress } from "./address.ts";
import type { Role } from "./protocol.ts";
import { RoomSocket, type RoomState } from "./roomSocket.ts";
import { useSocketState } from "./socketClient.ts";

/** Keeps a component connected to a room. */
export function useRoom(
  code: string,
  role: Role,
  token: string,
  device?: string,
): RoomState & { socket: RoomSocket } {
  const socket = useMemo(() => {
    const url = socketAddress(`/ws/${encodeURIComponent(code)}`);
    return new RoomSocket(url, { role, token, device });
  }, [code, role, token, device]);
  const state = useSocketState(socket);
  return { ...state, socket };
}
