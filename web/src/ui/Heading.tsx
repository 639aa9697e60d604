import type { ReactNode } from "react";

/** A ref that takes the focus when its element appears. */
export function focusOnShow(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

export function startScreen(heading: HTMLElement | null): void {
  if (heading) scrollTo(0, 0);
  focusOnShow(heading);
}

/** A screen's title. It takes the focus, so that a screen reader says each new screen. */
export function Heading({ children, className }: { children: ReactNode; className?: string }) {
  return (
    <h1 ref={startScreen} tabIndex={-1} className={className} dir="auto">
      {children}
    </h1>
  );
}
