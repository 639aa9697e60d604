import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import { useStage } from "../data/room.ts";

interface Props extends ComponentProps<"button"> {
  icon: LucideIcon;
  name: string;
  /** Shows the label without waiting for the pointer. */
  open?: boolean;
}

export function Control({ icon: Icon, name, open = false, ...button }: Props) {
  const label = useStage().t(`controls.${name}`);
  return (
    <button type="button" className="control" aria-label={label} data-open={open} {...button}>
      <span>{label}</span>
      <Icon aria-hidden />
    </button>
  );
}

interface DrawerProps extends Pick<Props, "icon" | "name" | "open"> {
  children(close: () => void): ReactNode;
}

/** A control that opens a panel, and takes the focus back when that is closed. */
export function Drawer({ children, ...control }: DrawerProps) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpen(false);
    button.current?.focus();
  }
  useEffect(() => {
    const press = ({ key }: KeyboardEvent) => open && key === "Escape" && close();
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <>
      <Control
        ref={button}
        {...control}
        open={control.open && !open}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && children(close)}
    </>
  );
}
