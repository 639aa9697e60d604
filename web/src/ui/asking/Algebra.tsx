import { useEffect, useState } from "react";
import { loadAlgebra, type ReadAlgebra } from "../algebra.ts";
import { Prose } from "../Prose.tsx";

const retryMs = 3000;

let reader: ReadAlgebra | undefined;

/** Fetches all that it takes to draw typed algebra. */
export async function prepareAlgebra(): Promise<void> {
  [reader] = await Promise.all([loadAlgebra(), import("../typeset.ts")]);
}

/** Nothing until it has come, so nothing that a pupil must do may wait for it. */
export function useAlgebra(): ReadAlgebra | undefined {
  const [failures, setFailures] = useState(0);
  const [read, setRead] = useState(() => reader);
  useEffect(() => {
    if (read) return;
    const fetchIt = () =>
      prepareAlgebra().then(
        () => setRead(() => reader),
        () => setFailures(failures + 1),
      );
    const timer = setTimeout(fetchIt, failures && retryMs);
    return () => clearTimeout(timer);
  }, [read, failures]);
  return read;
}

/** Typed algebra, drawn as the server reads it. An end that cannot be read yet stays as typed. */
export function Algebra({ typed }: { typed: string }) {
  const read = useAlgebra();
  let end = read ? typed.length : 0;
  while (end > 0 && !read?.(typed.slice(0, end))) end--;
  const tex = end > 0 && read?.(typed.slice(0, end));
  return (
    <span dir="ltr">
      {tex && <Prose text={`\\(\\displaystyle ${tex}\\)`} />}
      <span className={read && "unread"}>{typed.slice(end)}</span>
    </span>
  );
}
