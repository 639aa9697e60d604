import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  name: string;
  icon: LucideIcon;
  label: string;
  children: ReactNode;
}

/** A number told by its icon. Flying numbers find it by `name`. */
export function Figure({ name, icon: Icon, label, children }: Props) {
  return (
    <span className="figure" data-figure={name}>
      <Icon role="img" aria-label={label} />
      <span>{children}</span>
    </span>
  );
}

/** A value that bounces when it changes. */
export function Count({ value }: { value: number }) {
  return (
    <b key={value} className="count">
      {value}
    </b>
  );
}
