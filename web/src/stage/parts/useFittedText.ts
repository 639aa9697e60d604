import { type RefObject, useLayoutEffect, useRef } from "react";

const comfortable = [2, 1.75, 1.5, 1.3, 1.15, 1];
const none: number[] = [];
const lastResort = [0.9, 0.8, 0.7, 0.6];

/**
 * Gives an element the largest text, in rem, at which it does not overflow. Below the stage's
 * smallest size it first sets `data-tight`, so that its styles can leave out what matters least.
 * Until then, the words in a question's narrow parts shrink sooner than break.
 */
function fitText(element: HTMLElement, larger: number[]): void {
  const fitsAt = (size: number) => {
    element.style.fontSize = `${size}rem`;
    const narrow = element.querySelectorAll("[data-tight=false] .parts :is(li, .prompt, .placed)");
    return (
      element.scrollHeight <= element.clientHeight + 1 &&
      [...narrow].every(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth + 1)
    );
  };
  element.dataset.tight = "false";
  if ([...larger, ...comfortable].some(fitsAt)) return;
  element.dataset.tight = "true";
  [...comfortable, ...lastResort].some(fitsAt);
}

/** Fits again whenever `content` names something new, or the window changes. `larger` sizes are tried first. */
export function useFittedText(content: string, larger = none): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = () => content && ref.current && fitText(ref.current, larger);
    refit();
    // Maths is typeset after its own script has come.
    const typeset = new MutationObserver(refit);
    if (ref.current) typeset.observe(ref.current, { childList: true, subtree: true });
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      typeset.disconnect();
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [content, larger]);
  return ref;
}
