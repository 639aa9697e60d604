import { useState } from "react";
import type { Extra, Me, View } from "../../api/protocol.ts";

/** A thing that came out of a chest in this round. It is shown while the crews move. */
export function useNewFind({ found }: Me, { sprint }: View): Extra | undefined {
  const [before, setBefore] = useState({ sprint: sprint?.id, count: found.length });
  if (sprint && sprint.id !== before.sprint) setBefore({ sprint: sprint.id, count: found.length });
  return found.length > before.count ? found.at(-1) : undefined;
}
