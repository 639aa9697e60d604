import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import type { Sound, Utterance } from "../../../api/protocol.ts";
import { prefer, preference } from "../../../ui/preferences.ts";
import { useResource } from "../../data/useResource.ts";

export function noteSpoken(sound: string, language: string): void {
  prefer(`spoken.${sound}`, language);
}

/** A sound's language, if the server spoke it for this browser. */
export function spokenIn(sound: string): string | undefined {
  return preference(`spoken.${sound}`);
}

export async function speak(utterance: Utterance): Promise<Sound> {
  const sound = await api("POST /sounds/spoken", { body: utterance });
  noteSpoken(sound.id, utterance.language);
  return sound;
}

/** The languages that the server can speak, by name, and the one that this teacher last chose. */
export function useVoice() {
  const { i18n } = useTranslation();
  const { data } = useResource("GET /voices");
  const [chosen, setChosen] = useState(() => preference("voice"));
  const tags = data?.languages ?? [];
  const baseOf = (tag: string) => tag.split("-")[0];
  const own = navigator.languages.filter((tag) => baseOf(tag) === i18n.language);
  const language =
    [chosen, ...own, i18n.language].find((tag) => tag && tags.includes(tag)) ??
    tags.find((tag) => baseOf(tag) === i18n.language) ??
    tags[0];
  const names = new Intl.DisplayNames(i18n.language, { type: "language" });
  const voices = tags
    .map((tag) => ({ tag, name: names.of(tag) ?? tag }))
    .sort((one, other) => one.name.localeCompare(other.name, i18n.language));
  const choose = (tag: string) => {
    prefer("voice", tag);
    setChosen(tag);
  };
  return { voices, language, choose, none: data && tags.length === 0 };
}

export function VoiceSelect({ voices, language, choose }: ReturnType<typeof useVoice>) {
  const { t } = useTranslation("editor");
  return (
    <select
      aria-label={t("sound.language")}
      value={language}
      onChange={({ target }) => choose(target.value)}
    >
      {voices.map(({ tag, name }) => (
        <option key={tag} value={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
