import type { Input } from "../../frame/input.ts";
import type { Surface } from "./surface.ts";
import type { Spot, Tide } from "./tide.ts";

const cellsPerSecond = 10;

/** Lets a finger or the mouse work the brush, until the function that it returns is called. */
export function followPointer(tide: Tide, surface: Surface, holder: HTMLElement): () => void {
  const stop = new AbortController();
  // A second finger, or a resting palm, must not draw a line from the first.
  let pressed: number | undefined;
  let last: Spot | undefined;
  let wasOnMap = false;
  const isOnMap = ({ column, row }: Spot) =>
    Math.min(column, row) >= -0.5 && Math.max(column, row) < tide.size - 0.5;
  const follow = (event: PointerEvent) => {
    const { type, pointerId, clientX, clientY, target } = event;
    if (pressed !== undefined && pressed !== pointerId) return;
    const isOnButton = target instanceof Element && target.closest("button");
    if (type === "pointerdown" && event.button === 0 && !isOnButton) {
      pressed = pointerId;
      holder.setPointerCapture(pointerId);
    }
    if (type === "pointerup" || type === "pointercancel") pressed = undefined;
    const spot = surface.spotAt(clientX, clientY);
    const isShown = pressed !== undefined || event.pointerType === "mouse";
    // A stroke that runs onto or off the map reaches its edge, so that it leaves no gap there.
    const isPainting =
      pressed !== undefined && (isOnMap(spot) || (wasOnMap && type !== "pointerdown"));
    if (isPainting && !wasOnMap && last && type !== "pointerdown") tide.point(last, true);
    last = tide.within(spot);
    wasOnMap = isOnMap(spot);
    tide.point(isPainting || (isShown && wasOnMap) ? last : undefined, isPainting);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    holder.addEventListener(type, follow, { signal: stop.signal });
  }
  return () => stop.abort();
}

/** Lets the keys or a gamepad work the brush. What it returns is to be called at every step. */
export function followStick(tide: Tide, input: Input): () => void {
  let wasDown = false;
  return () => {
    const { x, y } = input.move;
    const isDown = input.held("primary");
    if (!x && !y && !isDown && !wasDown) return;
    wasDown = isDown;
    const { column, row } = tide.brush ?? { column: tide.size / 2, row: tide.size / 2 };
    const reach = (cellsPerSecond * tide.stepMs) / 1000;
    tide.point(tide.within({ column: column + x * reach, row: row - y * reach }), isDown);
  };
}
