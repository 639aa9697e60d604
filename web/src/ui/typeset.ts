import katex from "katex";
import "katex/dist/katex.min.css";

/** Draws TeX in an element. It can make no link or picture, and faulty TeX is left as it is. */
export function typeset(element: HTMLElement, tex: string, displayMode: boolean): void {
  const source = element.textContent;
  try {
    katex.render(tex, element, { displayMode, trust: false, strict: "ignore", maxSize: 10 });
  } catch {
    element.textContent = source;
  }
}
