/** The voice to read with. A network voice would send the text away, so it is never one of those. */
export function localVoice(
  voices: SpeechSynthesisVoice[],
  language: string,
): SpeechSynthesisVoice | undefined {
  const merit = ({ lang, default: usual }: SpeechSynthesisVoice) =>
    (lang.slice(0, 2) === language.slice(0, 2) ? 4 : 0) +
    (usual ? 2 : 0) +
    (lang === language ? 1 : 0);
  return voices.filter((voice) => voice.localService).sort((a, b) => merit(b) - merit(a))[0];
}
