import { type SubmitEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import { mostSpellingWords } from "../../../api/limits.ts";
import type { Question } from "../../../api/protocol.ts";
import { Dialog } from "../../parts/Dialog.tsx";
import { explain, Notice } from "../../parts/Failure.tsx";
import { noteSpoken, useVoice, VoiceSelect } from "./voices.tsx";

interface Props {
  /** The words that it opens with, one to a line. */
  begun: string;
  /** What each question says. */
  text: string;
  add: (questions: Question[]) => void;
  close: () => void;
}

/** Makes a listening question of each word in a list, in the server's voice. */
export function SpellingDialog({ begun, text, add, close }: Props) {
  const { t } = useTranslation("editor");
  const id = useId();
  const voice = useVoice();
  const [list, setList] = useState(begun);
  const [busy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState("");
  const words = list.split("\n").filter((line) => line.trim());
  const { language } = voice;
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (!language) return;
    setBusy(true);
    try {
      const body = { words, language, text: text.trim() || t("listen.text") };
      const questions = await api("POST /questions/spelling", { body });
      for (const { sound = "" } of questions) noteSpoken(sound, language);
      add(questions);
      close();
    } catch (error) {
      setTrouble(explain(error));
    }
    setBusy(false);
  };
  return (
    <Dialog title={t("spelling.heading")} close={close}>
      <form className="stack editor" onSubmit={submit}>
        <div className="field">
          <label htmlFor={id}>{t("spelling.words", { most: mostSpellingWords })}</label>
          <textarea
            id={id}
            dir="auto"
            rows={8}
            value={list}
            onChange={({ target }) => setList(target.value)}
          />
          <p className="hint">{t("spelling.hint")}</p>
        </div>
        {language && <VoiceSelect {...voice} />}
        {voice.none && <Notice>{t("sound.noVoice")}</Notice>}
        {trouble && <Notice bad>{trouble}</Notice>}
        <button
          type="submit"
          className="button primary"
          disabled={busy || !language || words.length === 0}
        >
          {t(busy ? "spelling.busy" : "spelling.add")}
        </button>
      </form>
    </Dialog>
  );
}
