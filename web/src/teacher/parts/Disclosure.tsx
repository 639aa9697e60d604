import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  summary: ReactNode;
  children: ReactNode;
  className?: string;
}

/** Something to open. What it holds is not in the page until then. */
export function Disclosure({ summary, children, className }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details className={className} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronDown className="chevron" />
        {summary}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
