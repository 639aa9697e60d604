import { stretchesOf } from "../maths.ts";

const usualLetters = [..."xyabn"];

/** The keypad's letters: those of the question's own maths, and then the usual ones. */
export function lettersFor(question: string): string[] {
  const found = stretchesOf(question).flatMap(({ source, tex }) => {
    const maths =
      tex?.replace(/\\text\w*{.*?}|\\[a-zA-Z]+/g, " ") ??
      source
        .replace(/\p{L}{3,}|\p{L}['’]\p{L}+/gu, " ")
        .split(/\s/)
        .filter((word) => /^\p{L}\P{L}?$|[\d+^*/()=²³−]/u.test(word))
        .join(" ");
    return maths.match(/[a-zA-Z]/g) ?? [];
  });
  return [...new Set([...found, ...usualLetters])].slice(0, usualLetters.length);
}

/** A box's text and the stretch of it that is selected. */
export interface Line {
  text: string;
  start: number;
  end: number;
}

export type Press = (line: Line) => Line;

function caretAt(text: string, caret: number): Line {
  const start = Math.max(0, Math.min(text.length, caret));
  return { text, start, end: start };
}

export function typing(typed: string): Press {
  return ({ text, start, end }) =>
    caretAt(text.slice(0, start) + typed + text.slice(end), start + typed.length);
}

export const erasing: Press = ({ text, start, end }) =>
  typing("")({ text, start: start === end ? Math.max(0, start - 1) : start, end });

export function moving(step: 1 | -1): Press {
  return ({ text, start, end }) => caretAt(text, step > 0 ? end + 1 : start - 1);
}
