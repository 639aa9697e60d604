import { type RefObject, useEffect, useRef } from "react";

/**
 * Whenever nothing has the focus, gives it to the first control in an element. In one-screen play
 * each control goes away once it is used, so the keyboard always rests on the next thing to do.
 */
export function useReadyFocus<
  Holder extends Element = HTMLUListElement,
>(): RefObject<Holder | null> {
  const ref = useRef<Holder>(null);
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const first = ref.current?.querySelector<HTMLElement>(
      ":is(button, input, select):enabled:not([data-done])",
    );
    first?.focus({ preventScroll: true });
  });
  return ref;
}
