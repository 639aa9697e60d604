import type { ReadAlgebra } from "../../../ui/algebra.ts";
import { stretchesOf } from "../../../ui/maths.ts";

/** What the maths buttons write: TeX for a text that is shown, and typing for an answer. */
export interface Formula {
  tex: string;
  typed: string;
}

export type Shape = "fraction" | "power" | "root" | "any";

/** Words, and anything else that is not algebra, stand as they were typed. */
function texOf(typed: string, read?: ReadAlgebra): string {
  const words = /\p{L}{4,}/u.test(typed.replace(/sqrt|cbrt/g, ""));
  const text = typed.replace(/[\\^~]/g, "").replace(/[{}$&#%_]/g, "\\$&");
  if (!typed || /^[+-]$/.test(typed)) return typed;
  if (words) return `\\text{${text}}`;
  const sides = typed
    .split(/([=<>≤≥≠≈])/)
    .map((side, at) => (at % 2 || !side.trim() ? side : read?.(side)));
  if (sides.includes(undefined)) return `\\text{${text}}`;
  // The teacher sees the TeX in the box, so brackets that need not grow are left plain.
  const tex = sides.join("");
  return tex.includes("\\frac") ? tex : tex.replace(/\\(left|right)(?=[()])/g, "");
}

const isSingle = (typed: string) => /^([\d.,]+|\p{L}|\([^()]*\))$/u.test(typed);
const grouped = (typed: string) => (isSingle(typed) ? typed : `(${typed})`);

export function formulaOf(shape: Shape, boxes: string[], read?: ReadAlgebra): Formula {
  const [first = "", second = ""] = boxes.map((box) => box.trim());
  const [one, other] = [texOf(first, read), texOf(second, read)];
  switch (shape) {
    case "fraction":
      return {
        tex: `\\frac{${one}}{${other}}`,
        typed: `${/^-[\d.,]+$/.test(first) ? first : grouped(first)}/${grouped(second)}`,
      };
    case "power": {
      // 3x with a 2 is 3x², and cm with a 2 is cm², as they would be on paper.
      const bare = /^([\d.,]*\p{L}*|\([^()]*\))$/u.test(first);
      const bracketed = /^\([^()]*\)$/.test(first) || !bare;
      return {
        tex: `${bracketed ? `\\left(${one}\\right)` : one}^{${other}}`,
        typed: `${bare ? first : `(${first})`}^${/^-\d+$/.test(second) ? second : grouped(second)}`,
      };
    }
    case "root":
      if (!second || second === "2") return { tex: `\\sqrt{${one}}`, typed: `√(${first})` };
      return {
        tex: `\\sqrt[${other}]{${one}}`,
        typed: second === "3" ? `∛(${first})` : `${grouped(first)}^(1/${grouped(second)})`,
      };
    case "any":
      return { tex: one, typed: first };
  }
}

/** TeX as it must be put into a text at the caret: with its marks, unless it is inside some. */
export function markedFor(text: string, caret: number, tex: string): string {
  let start = 0;
  for (const stretch of stretchesOf(text)) {
    const end = start + stretch.source.length;
    if (stretch.tex !== undefined && caret >= start + 2 && caret <= end - 2) return `${tex} `;
    start = end;
  }
  return `\\(${tex}\\)`;
}
