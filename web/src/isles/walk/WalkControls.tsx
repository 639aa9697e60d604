import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { Button, Input } from "../frame/input.ts";
import { useDevice } from "./useDevice.ts";
import "./walk.css";

export interface TouchButton {
  button: Button;
  label: string;
  icon: ReactNode;
}

interface Props {
  input: Input;
  leftHanded: boolean;
  /** The camera's. */
  drag(right: number, down: number): void;
  /** The first is the largest, and lies under the thumb. */
  buttons: TouchButton[];
}

interface Thumb {
  id: number;
  x: number;
  y: number;
}

const stickPixels = 44;

/**
 * Covers the scene. A thumb on one side is a stick wherever it lands, and any other drag turns the
 * camera. Put it before the rest of the HUD.
 */
export function WalkControls({ input, leftHanded, drag, buttons }: Props) {
  const touch = useDevice(input) === "touch";
  const [stick, setStick] = useState<Thumb>();
  const knob = useRef<HTMLElement>(null);
  const looking = useRef<Thumb>(undefined);
  const push = (x: number, y: number) => {
    const length = Math.max(stickPixels, Math.hypot(x, y));
    input.touchStick = { x: x / length, y: -y / length };
    const [right, down] = [x, y].map((pixels) => (pixels / length) * stickPixels);
    knob.current?.style.setProperty("transform", `translate(${right}px, ${down}px)`);
  };
  useEffect(
    () => () => {
      input.touchStick = { x: 0, y: 0 };
    },
    [input],
  );

  const press = (event: PointerEvent) => {
    const { pointerId: id, clientX: x, clientY: y } = event;
    event.currentTarget.setPointerCapture(id);
    const onStickSide = x < innerWidth / 2 !== leftHanded;
    if (event.pointerType === "touch" && onStickSide && !stick) setStick({ id, x, y });
    else looking.current = { id, x, y };
  };
  const move = ({ pointerId: id, clientX: x, clientY: y }: PointerEvent) => {
    if (id === stick?.id) push(x - stick.x, y - stick.y);
    if (id !== looking.current?.id) return;
    drag(x - looking.current.x, y - looking.current.y);
    looking.current = { id, x, y };
  };
  const release = ({ pointerId }: PointerEvent) => {
    if (pointerId === looking.current?.id) looking.current = undefined;
    if (pointerId !== stick?.id) return;
    push(0, 0);
    setStick(undefined);
  };

  // The sides are the hands', so they do not swap with the language.
  return (
    <div className="walk-controls" dir={leftHanded ? "rtl" : "ltr"}>
      <div
        className="walk-surface"
        onPointerDown={press}
        onPointerMove={move}
        onLostPointerCapture={release}
      />
      {touch && (
        <div className="walk-stick" style={stick && { inset: "auto", left: stick.x, top: stick.y }}>
          <i ref={knob} />
        </div>
      )}
      {touch && (
        <div className="walk-buttons">
          {buttons.map(({ button, label, icon }) => (
            <button
              key={button}
              type="button"
              onPointerDown={() => input.touch(button, true)}
              onPointerUp={() => input.touch(button, false)}
              onPointerLeave={() => input.touch(button, false)}
              onMouseDown={(event) => event.preventDefault()}
              onContextMenu={(event) => event.preventDefault()}
            >
              {icon}
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
