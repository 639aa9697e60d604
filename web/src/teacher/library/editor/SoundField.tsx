import { FileAudio, Mic, Speech, Square } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import { longestSoundSeconds } from "../../../api/limits.ts";
import type { Sound, Utterance } from "../../../api/protocol.ts";
import { SoundButton } from "../../../ui/asking/SoundButton.tsx";
import { explain, Notice } from "../../parts/Failure.tsx";
import { FileButton } from "./FileButton.tsx";
import type { PartProps } from "./parts.ts";
import { canRecord, useRecorder } from "./useRecorder.ts";
import { speak, spokenIn, useVoice, VoiceSelect } from "./voices.tsx";
import { asWav, Unplayable } from "./wav.ts";

const quietMs = 900;

const upload = async (source: Blob) => api("POST /sounds", { body: await asWav(source) });

/** A listening question's sound: spoken by the server, recorded, or chosen from a file. */
export function SoundField({ wording: { sound, answers }, change }: PartProps) {
  const { t } = useTranslation("editor");
  const voice = useVoice();
  const { language, none } = voice;
  const [trouble, setTrouble] = useState("");
  const [fresh, setFresh] = useState<string>();
  const text = answers[0]?.text.trim() ?? "";
  // How the word was spelt when it got this sound.
  const [made, setMade] = useState({ sound, text });
  if (made.sound !== sound) setMade({ sound, text });
  const newest = useRef(0);
  const take = async (making: Promise<Sound>, play = true) => {
    const turn = ++newest.current;
    setTrouble("");
    try {
      const { id } = await making;
      if (turn !== newest.current) return;
      setFresh(play ? id : undefined);
      setMade({ sound: id, text });
      change({ sound: id });
    } catch (error) {
      const most = longestSoundSeconds;
      setTrouble(error instanceof Unplayable ? t(`sound.${error.why}`, { most }) : explain(error));
    }
  };
  const { recording, toggle } = useRecorder(
    (recorded) => take(upload(recorded)),
    () => setTrouble(t("sound.refused")),
  );

  // A spoken word follows its spelling. The old sound goes at once, so it is never asked wrongly.
  const isStale = Boolean(sound && made.text) && made.sound === sound && made.text !== text;
  const redoIn = sound && isStale ? spokenIn(sound) : undefined;
  const [owed, setOwed] = useState<string>();
  const forget = useEffectEvent(() => change({ sound: undefined }));
  const respeak = useEffectEvent((utterance: Utterance) => take(speak(utterance), false));
  useEffect(() => {
    if (redoIn) {
      setOwed(redoIn);
      forget();
    } else if (sound) setOwed(undefined);
    if (sound || !owed || !text) return;
    const timer = setTimeout(respeak, quietMs, { text, language: owed });
    return () => clearTimeout(timer);
  }, [sound, redoIn, text, owed]);

  const hint = !canRecord ? "sound.noMicrophone" : none ? "sound.noVoice" : "sound.hint";
  return (
    <fieldset className="stack sound-field">
      <legend>{t("sound.legend")}</legend>
      <div className="actions">
        {language && (
          <div className="with-button">
            <button
              type="button"
              className="button"
              disabled={!text}
              onClick={() => take(speak({ text, language }))}
            >
              <Speech />
              {t("sound.speak")}
            </button>
            <VoiceSelect {...voice} />
          </div>
        )}
        {canRecord && (
          <button type="button" className={recording ? "button danger" : "button"} onClick={toggle}>
            {recording ? <Square fill="currentColor" /> : <Mic />}
            {t(recording ? "sound.stop" : "sound.record")}
          </button>
        )}
        <FileButton accept="audio/*" take={(file) => take(upload(file))}>
          <FileAudio />
          {t("sound.file")}
        </FileButton>
      </div>
      <div className="actions">
        {sound && !recording && (
          <SoundButton sound={sound} className="button primary" atOnce={sound === fresh} />
        )}
        <p className="hint" role="status">
          {t(recording ? "sound.recording" : hint)}
        </p>
      </div>
      {isStale && !redoIn && <Notice>{t("sound.stale")}</Notice>}
      {trouble && <Notice bad>{trouble}</Notice>}
    </fieldset>
  );
}
