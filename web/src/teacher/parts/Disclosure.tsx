import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  summary: ReactNode;
  children: ReactNode;
  className?: string;
  /** Given together, by a page that remembers whether it is open. */
  open?: boolean;
  onToggle?: (open: boolean) => void;
}

/** Something to open. What it holds is not in the page until then. */
export function Disclosure({ summary, children, className, ...held }: Props) {
  const [ownOpen, setOwnOpen] = useState(false);
  const { open = ownOpen, onToggle = setOwnOpen } = held;
  return (
    <details
      className={className}
      open={open}
      onToggle={(event) => onToggle(event.currentTarget.open)}
    >
      <summary>
        <ChevronDown className="chevron" />
        {summary}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
