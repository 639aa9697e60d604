import { humanities } from "./humanities.ts";
import { sciences } from "./sciences.ts";

export const scenes = { ...sciences, ...humanities };
export type Subject = keyof typeof scenes;
export const subjects = Object.keys(scenes) as Subject[];

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  // Arabic joins its "the" to the word.
  return plain.split(/\P{L}+/u).flatMap((word) => word.replace(/^ال|s$/g, "") || []);
}

/** The subject that most words of the first telling title belong to. The first word breaks a tie. */
export function subjectOf(
  titles: string[],
  vocabulary: (subject: Subject) => string,
): Subject | undefined {
  const known = new Map(
    subjects.flatMap((subject) => wordsOf(vocabulary(subject)).map((word) => [word, subject])),
  );
  for (const title of titles) {
    const named = wordsOf(title).flatMap((word) => known.get(word) ?? []);
    const count = (subject: Subject) => named.filter((each) => each === subject).length;
    if (named.length > 0) return [...named].sort((one, other) => count(other) - count(one))[0];
  }
  return undefined;
}
