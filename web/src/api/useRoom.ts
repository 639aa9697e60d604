import { useMemo, useSyncExternalStore } from "react";
import { socketAddress } from "./address.ts";
import { Connection, type RoomState } from "./connection.ts";
import type { Role } from "./protocol.ts";

/** Keeps a component connected to a room. */
export function useRoom(
  code: string,
  role: Role,
  token: string,
  device?: string,
): RoomState & { connection: Connection } {
  const connection = useMemo(() => {
    const url = socketAddress(`/ws/${encodeURIComponent(code)}`);
    return new Connection(url, { role, token, device });
  }, [code, role, token, device]);
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  return { ...state, connection };
}
