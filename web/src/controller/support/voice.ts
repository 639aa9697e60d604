import { eld } from "eld/extrasmall";

/** Names and single words look like many languages. */
const fewestWords = 3;
/** How much better than the expected language another must score, out of 1. */
const leastLead = 0.05;

/** The language of a text, told on this device from its longest line, if there is enough to go by. */
export function languageOf(text: string, expected: string): string | undefined {
  const [longest = ""] = text.split("\n").sort((a, b) => b.length - a.length);
  const words = longest.match(/\p{L}{2,}/gu) ?? [];
  if (words.length < fewestWords && words.every((word) => /\p{sc=Latin}/u.test(word))) return;
  const found = eld.detect(longest);
  if (!found.isReliable()) return;
  const { [found.language]: best = 0, [expected]: usual = 0 } = found.getScores();
  return best - usual > leastLead ? found.language : expected;
}

const baseOf = (tag: string) => tag.split(/[-_]/)[0];

/**
 * The voice to read with: of the first of these languages that has one, and in an accent that they
 * name. A network voice would send the text away, so it is never one of those.
 */
export function localVoice(
  voices: SpeechSynthesisVoice[],
  languages: string[],
): SpeechSynthesisVoice | undefined {
  const bases = [...new Set(languages.map(baseOf))].reverse();
  const merit = ({ lang, default: usual }: SpeechSynthesisVoice) =>
    bases.indexOf(baseOf(lang)) * 4 + (usual ? 2 : 0) + (languages.includes(lang) ? 1 : 0);
  return voices.filter((voice) => voice.localService).sort((a, b) => merit(b) - merit(a))[0];
}

const signs: Record<string, string> = { times: "×", div: "÷", pi: "π", square: "?", sqrt: "√" };

/** The commonest TeX as the signs that a voice can read. A gap in a sum is a question mark. */
export function sayable(text: string): string {
  return text
    .replace(/\\(times|div|pi|square|sqrt)\b/g, (_, name: string) => signs[name] ?? "")
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, " $1/$2")
    .replace(/\\text\{([^{}]*)\}|\{(,)\}|\\(%)/g, "$1$2$3")
    .replace(/\^2\b/g, "²")
    .replace(/□/g, "?");
}
