import type { ReactNode } from "react";

/** Holds a table that may be wider than the page. */
export function Scroller({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it.
    <section className="scroller" tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}
