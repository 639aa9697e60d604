import type { Lead, LeadTo, LedView, View } from "../../api/protocol.ts";

/** Something that the teacher can do now. `name` is a text under `lead:step`. */
export interface Step {
  to: LeadTo;
  name: string;
  order: Lead;
}

function nameOfNext({ paused, quiz }: View, led: LedView): string {
  if (paused) return "resume";
  if (!quiz) return led.stand ? "begin" : "skipMoves";
  if (quiz.step === "open") return "chart";
  if (quiz.step === "counted") return "key";
  if (led.lookingBack) return "question";
  if (led.movesNext) return "moves";
  return led.count === 0 || led.number < led.count ? "question" : "finish";
}

/** The text under `lead` that says how far the class has got. A drill has no count. */
export function progressOf({ stand, count }: LedView): string {
  if (stand) return "stand.number";
  return count === 0 ? "endless" : "number";
}

/** In the order in which their buttons stand. A mini-game has controls of its own. */
export function stepsIn(view: View): Step[] {
  const { led, quiz } = view;
  if (!led || view.isle) return [];
  const step = (to: LeadTo, name: string): Step => {
    return { to, name, order: { type: "lead", to, fromStep: led.step } };
  };
  const steps = [];
  if (quiz?.step === "counted") steps.push(step("back", "reopen"));
  else if (led.hasEarlier) steps.push(step("back", "earlier"));
  if (led.canAskAgain) steps.push(step("ask-again", "again"));
  return [...steps, step("next", nameOfNext(view, led))];
}

/** The space bar, and the keys that presentation clickers send. */
export const stepKeys: Record<string, LeadTo | undefined> = {
  " ": "next",
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  r: "ask-again",
  R: "ask-again",
};
