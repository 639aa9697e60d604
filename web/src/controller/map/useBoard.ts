import { useEffect, useState } from "react";
import { rootApi } from "../../api/http.ts";
import type { Board } from "../../api/protocol.ts";

/** The room's board. If the Wi-Fi loses it, it is asked for again in the next `round`. */
export function useBoard(code: string, round: number | undefined): Board | undefined {
  const [board, setBoard] = useState<Board>();
  useEffect(() => {
    if (round === undefined || board) return;
    rootApi("GET /boards/{code}", { code }).then(setBoard, () => undefined);
  }, [code, round, board]);
  return board;
}
