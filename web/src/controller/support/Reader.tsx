import { Volume2, VolumeOff } from "lucide-react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { withoutMarks } from "../../ui/maths.ts";
import { languageOf, localVoice, sayable } from "./voice.ts";

export interface Script {
  /** The page's own words, which are said first. */
  ours?: string[];
  /** The teacher's words, which may be in any language. */
  lines?: string[];
}

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** That of the last question, for one that has too few words to tell by. */
let lessonLanguage: string | undefined;

const listVoices = () => speech?.getVoices() ?? [];

export function Reader({ ours = [], lines = [] }: Script) {
  const { t, i18n } = useTranslation("controller");
  const [voices, setVoices] = useState(listVoices);
  useEffect(() => {
    // A browser lists its voices late. Safari 15 has no addEventListener here.
    if (speech)
      speech.onvoiceschanged = () =>
        setVoices((had) => (listVoices().length === had.length ? had : listVoices()));
  }, []);
  const [ourText, text] = [ours.join("\n"), sayable(withoutMarks(lines.join("\n")))];
  const language = useMemo(() => {
    lessonLanguage = languageOf(text, lessonLanguage ?? i18n.language) ?? lessonLanguage;
    return lessonLanguage;
  }, [text, i18n.language]);
  const ourVoice = localVoice(voices, [i18n.language, ...navigator.languages]);
  const voice = localVoice(voices, [language ?? i18n.language, ...navigator.languages]);
  const read = useCallback(() => {
    speech?.cancel();
    say(ourText, ourVoice);
    say(text, voice);
  }, [ourText, ourVoice, text, voice]);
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

function say(text: string, voice?: SpeechSynthesisVoice): void {
  if (!voice) return;
  for (const line of text.split("\n").filter(Boolean)) {
    speech?.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }));
  }
}
