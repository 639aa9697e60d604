import { type RefObject, useLayoutEffect, useRef } from "react";

const comfortable = [2, 1.75, 1.5, 1.3, 1.15, 1];
const lastResort = [0.9, 0.8, 0.7, 0.6];

/**
 * Gives an element the largest text, in rem, at which it does not overflow. Below the stage's
 * smallest size it first sets `data-tight`, so that its styles can leave out what matters least.
 */
function fitText(element: HTMLElement): void {
  const fitsAt = (size: number) => {
    element.style.fontSize = `${size}rem`;
    return element.scrollHeight <= element.clientHeight + 1;
  };
  element.dataset.tight = "false";
  if (comfortable.some(fitsAt)) return;
  element.dataset.tight = "true";
  [...comfortable, ...lastResort].some(fitsAt);
}

/** Fits again whenever `content` names something new, or the window changes. */
export function useFittedText(content: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = () => content && ref.current && fitText(ref.current);
    refit();
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [content]);
  return ref;
}
