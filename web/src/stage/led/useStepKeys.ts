import { useLayoutEffect } from "react";
import { stepKeys, stepsIn } from "../../ui/lead/steps.ts";
import { useOrders } from "../data/orders.ts";
import { useStage } from "../data/room.ts";

/** A field keeps the keys that it can use. An empty one has no use for a space. */
function isForField({ key, target }: KeyboardEvent): boolean {
  // A crew's pad is given the focus unasked, so it must not swallow the space bar or a clicker.
  if (target instanceof HTMLSelectElement)
    return !target.closest(".pads") || key.startsWith("Arrow");
  if (!(target instanceof HTMLInputElement) || key.startsWith("Page")) return false;
  return target.value !== "" || key.toLowerCase() === "r";
}

/** The space bar always means Next, whichever button was clicked last. Enter presses that. */
export function useStepKeys(): void {
  const { view, canControl, acting } = useStage();
  const { order } = useOrders();
  useLayoutEffect(() => {
    const starts = view.status === "lobby" && view.pace === "led";
    const offered = starts ? [{ to: "next", order: "start" } as const] : stepsIn(view);
    const steps = canControl ? offered : [];
    function press(event: KeyboardEvent): void {
      const to = stepKeys[event.key];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!to || steps.length === 0 || modified || isForField(event)) return;
      event.preventDefault();
      const step = steps.find((each) => each.to === to);
      if (!step || event.type !== "keydown" || event.repeat) return;
      // On one screen that frees the keyboard for the crews' next answers.
      if (acting && event.target instanceof HTMLElement) event.target.blur();
      void order(step.order);
    }
    addEventListener("keydown", press);
    addEventListener("keyup", press);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("keyup", press);
    };
  });
}
