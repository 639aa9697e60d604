import { Suspense, useEffect } from "react";
import { lazyPart } from "../../ui/lazy.ts";
import { useSeat } from "../seat.ts";
import type { Script } from "./Reader.tsx";

const fetchReader = () => import("./Reader.tsx");
const Reader = lazyPart(() => fetchReader().then((all) => [all.Reader, {}]));

/** An iPad stays silent until it has once been asked to speak inside a tap. */
export function allowSpeech(): void {
  const sayNothing = () => globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  addEventListener("click", sayNothing, { once: true, capture: true });
}

/** Fetches the reader ahead of the first question. */
export function useReaderReady(wanted: boolean): void {
  useEffect(() => {
    if (wanted) fetchReader().catch(console.warn);
  }, [wanted]);
}

/** For a pupil who is read to, says the lines as they appear, and again at a press. */
export function ReadAloud(script: Script) {
  return <Suspense>{useSeat().me.support.readAloud && <Reader {...script} />}</Suspense>;
}
