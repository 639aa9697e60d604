import { useEffect, useRef, useState } from "react";
import { longestSoundSeconds } from "../../../api/limits.ts";

// A timer can be late, and the recording must not come out too long.
const longestMs = (longestSoundSeconds - 2) * 1000;

/** A browser lends its microphone only to a page on this computer, or one that came by HTTPS. */
export const canRecord = Boolean(navigator.mediaDevices && globalThis.MediaRecorder);

/** One press starts a recording and the next ends it. Leaving the question ends it too. */
export function useRecorder(done: (recording: Blob) => void, refused: () => void) {
  const [state, setState] = useState<"idle" | "asking" | "recording">("idle");
  const recorder = useRef<MediaRecorder>(undefined);
  const present = useRef(false);
  useEffect(() => {
    present.current = true;
    return () => {
      present.current = false;
      if (recorder.current?.state === "recording") recorder.current.stop();
    };
  }, []);
  const record = (stream: MediaStream) => {
    const release = () => {
      for (const track of stream.getTracks()) track.stop();
      setState("idle");
    };
    if (!present.current) return release();
    const made = new MediaRecorder(stream);
    const timer = setTimeout(() => made.stop(), longestMs);
    made.ondataavailable = ({ data }) => {
      clearTimeout(timer);
      release();
      done(data);
    };
    made.start();
    recorder.current = made;
    setState("recording");
  };
  const toggle = async () => {
    if (state !== "idle") return recorder.current?.state === "recording" && recorder.current.stop();
    setState("asking");
    try {
      record(await navigator.mediaDevices.getUserMedia({ audio: true }));
    } catch {
      setState("idle");
      refused();
    }
  };
  return { recording: state === "recording", toggle };
}
