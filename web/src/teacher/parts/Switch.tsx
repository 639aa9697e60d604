import { useId } from "react";

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: Props) {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-checked={on}
      aria-label={label}
      aria-describedby={hint && id}
      onClick={() => onChange(!on)}
    >
      <span className="track" />
      <span className="words">
        <b>{label}</b>
        {hint && <span id={id}>{hint}</span>}
      </span>
    </button>
  );
}
