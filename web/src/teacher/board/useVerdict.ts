import { useEffect, useState } from "react";
import { api } from "../../api/http.ts";
import type { BoardTrial, Fault } from "../../api/protocol.ts";
import { naming } from "../data/config.ts";
import { useLesson } from "../data/useLesson.ts";

const quietMs = 900;

export interface Verdict {
  /** The latest known, which may be of the board as it was a moment ago. */
  faults?: Fault[];
  trial?: BoardTrial;
  error?: unknown;
}

// Trials take seconds, so only one is asked for at a time.
let turn: Promise<unknown> = Promise.resolve();

/** A board's faults at once and, when it has none and the teacher pauses, how it plays. */
export function useVerdict(file: string): Verdict {
  const { id } = useLesson();
  const [verdict, setVerdict] = useState<Verdict>({});
  useEffect(() => {
    let wanted = true;
    const judge = async () => {
      const { faults } = await api("POST /boards/faults", { body: new Blob([file]) });
      if (wanted) setVerdict({ faults });
      if (faults.length > 0) return;
      await new Promise((done) => setTimeout(done, quietMs));
      const tryOut = async () => {
        const trial =
          wanted && (await api("POST /boards/trial", { ...naming(id), body: new Blob([file]) }));
        if (trial && wanted) setVerdict({ faults, trial });
      };
      turn = turn.then(tryOut, tryOut);
      await turn;
    };
    judge().catch((error: unknown) => wanted && setVerdict({ error }));
    return () => {
      wanted = false;
    };
  }, [file, id]);
  return verdict;
}
