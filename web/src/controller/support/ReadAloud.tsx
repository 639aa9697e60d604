import { Volume2, VolumeOff } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { withoutMarks } from "../../ui/maths.ts";
import { useSeat } from "../seat.ts";
import { localVoice } from "./voice.ts";

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

function findVoice(): SpeechSynthesisVoice | undefined {
  return localVoice(speech?.getVoices() ?? [], navigator.language);
}

/** For a pupil who is read to, says the lines as they appear, and again at a press. */
export function ReadAloud({ lines }: { lines: string[] }) {
  return useSeat().me.support.readAloud ? <Reader script={withoutMarks(lines.join("\n"))} /> : null;
}

function Reader({ script }: { script: string }) {
  const { t } = useTranslation("controller");
  const [voice, setVoice] = useState(findVoice);
  useEffect(() => {
    // A browser lists its voices late. Safari 15 has no addEventListener here.
    if (speech) speech.onvoiceschanged = () => setVoice((found) => found ?? findVoice());
  }, []);
  const read = useCallback(() => {
    if (!voice) return;
    speech?.cancel();
    for (const line of script.split("\n").filter(Boolean)) {
      speech?.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }));
    }
  }, [voice, script]);
  useEffect(() => {
    read();
    return () => speech?.cancel();
  }, [read]);
  if (!voice) {
    return (
      <p className="row no-voice">
        <VolumeOff size="1.2em" />
        {t("voice.none")}
      </p>
    );
  }
  return (
    <button type="button" className="button replay" aria-label={t("voice.again")} onClick={read}>
      <Volume2 />
    </button>
  );
}
