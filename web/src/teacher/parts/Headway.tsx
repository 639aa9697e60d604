import { useId } from "react";

/** A labelled bar, for work that takes long enough to be watched. */
export function Headway({ label, share }: { label: string; share: number }) {
  const id = useId();
  return (
    <p className="with-icon hint">
      <progress aria-labelledby={id} value={share} />
      <span id={id}>{label}</span>
    </p>
  );
}
