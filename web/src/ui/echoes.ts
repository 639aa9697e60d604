// An echo is a press that nobody meant: the second half of a double click or tap, or a key that is
// held or bounces. It would act again, or on whatever has come up in the place of the first
// control. Echoes are stopped here, before any control hears of them.

/** The system says what a double click is. Someone who keeps on clicking is heard this often. */
const doubleClickMs = 1000;
/** Not every browser counts taps, so they are told by time and place. */
const doubleTapMs = 400;
const doubleTapPixels = 40;
const doubleKeyMs = 300;
/** No finger presses one key twice in this time. */
const bounceMs = 50;

const toggles = "[type=checkbox], [type=radio], [type=file]";
const controls = `button, a, summary, label, ${toggles}`;
const fields = `textarea, input:not(${toggles})`;
/** Where controls are meant to be pressed again and again, and the icons of others that are. */
const quickPlaces = ".isle-play, .stepper, .board-desk, .keypad";
const quickIcons = ".lucide-arrow-up, .lucide-arrow-down";

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The control under a press, if it should act only once. A field's label is only text. */
function guardedControl({ target }: Event): Element | undefined {
  const control = target instanceof Element && target.closest(controls);
  if (!control || control.querySelector(quickIcons)) return undefined;
  if (control.closest(quickPlaces) && !control.closest(".isle-corner")) return undefined;
  if (control instanceof HTMLLabelElement && !control.control?.matches(toggles)) return undefined;
  return control;
}

function stopSecondClicks(): void {
  let first: { press: MouseEvent; box: DOMRect } | undefined;
  let byMouse = true;
  let echoing = false;
  const isEcho = ({ clientX: x, clientY: y, detail, timeStamp }: MouseEvent) => {
    if (!first) return false;
    const { press, box } = first;
    // A press beside the first control is meant for its neighbour.
    if (x < box.left - 1 || x > box.right || y < box.top - 1 || y > box.bottom) return false;
    const since = timeStamp - press.timeStamp;
    if (byMouse) return detail > 1 && since < doubleClickMs;
    const apart = Math.hypot(x - press.clientX, y - press.clientY);
    return since < doubleTapMs && apart < doubleTapPixels;
  };
  const point = ({ pointerType }: PointerEvent) => {
    byMouse = pointerType === "mouse";
    echoing = false;
  };
  // A tap sends this too. Stopping it leaves the focus where the first press put it.
  const down = (press: MouseEvent) => {
    if (press.button !== 0) return;
    echoing = isEcho(press);
    if (echoing) return stop(press);
    const control = guardedControl(press);
    first = control && { press, box: control.getBoundingClientRect() };
  };
  addEventListener("pointerdown", point, true);
  addEventListener("mousedown", down, true);
  addEventListener("click", (click) => echoing && click.detail > 0 && stop(click), true);
}

function stopSecondKeys(): void {
  let first: { key: string; target: EventTarget | null; timeStamp: number } | undefined;
  let bounced = false;
  const isEcho = ({ key, target, timeStamp, repeat, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key !== first?.key || !(target instanceof Element)) return false;
    // The isles and the board editor read keys that are held.
    if (document.querySelector(".isle-play:not([inert])") || target.closest(quickPlaces))
      return false;
    const enter = key === "Enter";
    if (!enter && key.length > 1) return false;
    const inField = target.matches(fields);
    const types = inField && (!enter || (target.matches("textarea") && !ctrlKey && !metaKey));
    if (repeat) return target !== first.target || (enter && !types);
    if (types) return false;
    const quick = target.matches("button") && target.querySelector(quickIcons);
    const presses = !inField && !quick && (enter || key === " ");
    return timeStamp - first.timeStamp < (presses ? doubleKeyMs : bounceMs);
  };
  const down = (press: KeyboardEvent) => {
    const { key, target, timeStamp, repeat } = press;
    const echo = isEcho(press);
    if (!repeat) bounced = echo;
    if (echo) stop(press);
    else if (!repeat) first = { key, target, timeStamp };
  };
  const forget = () => {
    first = undefined;
  };
  addEventListener("keydown", down, true);
  // The space bar presses a button as it comes up.
  addEventListener("keyup", (up) => bounced && up.key === " " && up.preventDefault(), true);
  addEventListener("pointerdown", forget, true);
  // Dictation and pasting put text between two presses with no key of their own.
  addEventListener("beforeinput", ({ data }) => data && data !== first?.key && forget(), true);
}

export function stopEchoes(): void {
  stopSecondClicks();
  stopSecondKeys();
}
