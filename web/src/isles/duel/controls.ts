import { type Input, padStick } from "../frame/input.ts";
import type { Bout } from "./bout.ts";
import { elements } from "./elements.ts";

const steps: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyS: [0, -1],
  KeyW: [0, 1],
};
const padRepeatMs = 170;

/** The middle of the cube at a place in the wall. */
export function spotOf(place: number): { x: number; y: number } {
  return { x: Math.floor(place / 4) * 100 + 50, y: (place % 4) * 100 + 50 };
}

/** Lets keys and a gamepad aim cube by cube, pick spells and cast. Returns how to stop. */
export function steer(bout: Bout, input: Input): () => void {
  const move = (across: number, up: number) => {
    const cell = (spot: number, by: number) =>
      Math.min(3, Math.max(0, Math.floor(spot / 100) + by));
    Object.assign(bout.aim, spotOf(cell(bout.aim.x, across) * 4 + cell(bout.aim.y, up)));
  };
  const onKey = ({ code }: KeyboardEvent) => {
    if (input.deaf) return;
    const step = steps[code];
    if (step) move(...step);
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    bout.aim.element = elements[Number(digit) - 1] ?? bout.aim.element;
  };
  addEventListener("keydown", onKey);
  const stopHearing = input.onPress((button) => {
    const turn = button === "next" ? 1 : button === "previous" ? 2 : 0;
    bout.aim.element = elements[(elements.indexOf(bout.aim.element) + turn) % 3] ?? "fire";
    if (button === "primary" || button === "secondary") bout.cast(performance.now());
  });
  let movedAt = 0;
  const timer = setInterval(() => {
    const { x, y } = padStick();
    const [across, up] = [Math.round(x), Math.round(y)];
    if (!across && !up) movedAt = 0;
    else if (!input.deaf && performance.now() - movedAt > padRepeatMs) {
      movedAt = performance.now();
      move(across, up);
    }
  }, 16);
  return () => {
    removeEventListener("keydown", onKey);
    stopHearing();
    clearInterval(timer);
  };
}
