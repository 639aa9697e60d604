import { type ReactNode, useEffect, useId, useRef } from "react";
import { firstPad, padStick } from "./input.ts";

const pollMs = 50;

/** Lets a gamepad work the panel: the stick moves the focus or a slider, and A presses. */
function steer(panel: HTMLElement): () => void {
  // Whatever is held as the panel opens was meant for the screen before.
  let before = "opening";
  const timer = setInterval(() => {
    const { x, y } = padStick();
    const [across, down] = [Math.round(x), -Math.round(y)];
    const pressed = Boolean(firstPad()?.buttons[0]?.pressed);
    const wasIdle = before === "";
    before = pressed || across || down ? "busy" : "";
    if (!wasIdle || !before) return;
    const stops = [...panel.querySelectorAll<HTMLElement>("button:enabled, input:enabled")];
    const focused = document.activeElement as HTMLElement;
    if (pressed) return (stops.includes(focused) ? focused : stops[0])?.click();
    if (across && focused instanceof HTMLInputElement && focused.type === "range") {
      focused.stepUp(across);
      return focused.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const next = stops.indexOf(focused) + (down || across) + stops.length;
    stops[next % stops.length]?.focus();
  }, pollMs);
  return () => clearInterval(timer);
}

interface Props {
  title: string;
  children: ReactNode;
  className?: string;
}

/** A card over the isle. Its heading takes the focus, and a gamepad can work its buttons. */
export function Panel({ title, children, className = "" }: Props) {
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = panel.current as HTMLElement;
    element.querySelector("h2")?.focus({ preventScroll: true });
    return steer(element);
  }, []);
  return (
    <div className="isle-veil">
      <section ref={panel} className={`card stack isle-panel ${className}`} aria-labelledby={id}>
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        {children}
      </section>
    </div>
  );
}
