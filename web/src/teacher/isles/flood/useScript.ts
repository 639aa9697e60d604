import { useEffect, useState } from "react";
import { api } from "../../../api/http.ts";
import type { Reading, Script } from "../../../api/protocol.ts";
import { Store, useStore } from "../../data/store.ts";

const quietMs = 300;

/** Words that the server does not have yet, by the dialogue's id. Faulty ones wait here. */
const drafts = new Store<Record<string, string | undefined>>("quizisles.dialogue", {});

// One change at a time, so that an older text never lands on top of a newer one.
let turn: Promise<unknown> = Promise.resolve();

function inTurn(change: () => Promise<unknown>): Promise<unknown> {
  turn = turn.then(change, change);
  return turn;
}

/** A dialogue that is being edited. It is read as it is typed, and saved whenever it is sound. */
export function useScript({ id, text: saved }: Script, reload: () => Promise<void>) {
  const draft = useStore(drafts)[0][id];
  const text = draft ?? saved;
  const isDraft = draft !== undefined;
  const [result, setResult] = useState<{ reading?: Reading; error?: unknown }>({});
  const [tries, setTries] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new try reads and saves again
  useEffect(() => {
    const isLatest = () => drafts.snapshot().value[id] === (isDraft ? text : undefined);
    const work = async () => {
      if (!isLatest()) return;
      const reading = await api("POST /dialogue-preview", { body: { text } });
      setResult({ reading });
      if (reading.fault || !isDraft || !isLatest()) return;
      await api("POST /dialogues/{id}", { id, body: { text } });
      await reload();
      if (isLatest()) drafts.change({ [id]: undefined });
    };
    // It is not called off on leaving, or the last words that were typed would go unsaved.
    setTimeout(() => inTurn(work).catch((error) => setResult({ error })), isDraft ? quietMs : 0);
  }, [id, text, isDraft, reload, tries]);

  return {
    ...result,
    text,
    isDraft,
    write: (words: string) => drafts.change({ [id]: words }),
    retry: () => setTries(tries + 1),
    restore: () =>
      inTurn(async () => {
        await api("DELETE /dialogues/{id}", { id });
        await reload();
        drafts.change({ [id]: undefined });
      }),
  };
}
