/** What the buttons mean is up to each isle. */
export type Button = "primary" | "secondary" | "action" | "previous" | "next" | "menu";

/** Each is from -1 to 1. x is to the right, and y is up the screen. */
export interface Stick {
  x: number;
  y: number;
}

// Keys are named by their place, so they lie under the same fingers on any layout.
const keys: Record<Button, string[]> = {
  primary: ["Space"],
  secondary: ["ShiftLeft", "ShiftRight"],
  action: ["KeyE", "Enter"],
  previous: ["KeyQ"],
  next: ["KeyR"],
  menu: ["Escape"],
};
const moveKeys = ["KeyA ArrowLeft", "KeyD ArrowRight", "KeyS ArrowDown", "KeyW ArrowUp"];
const lookKeys = ["KeyJ", "KeyL", "KeyK", "KeyI"];

// By the standard layout: A; X or the right trigger; B or Y; the shoulders; Start.
const padButtons: Record<Button, number[]> = {
  primary: [0],
  secondary: [2, 7],
  action: [1, 3],
  previous: [4],
  next: [5],
  menu: [9],
};
const padArrows = [14, 15, 13, 12];
const deadZone = 0.2;
const padPollMs = 16;

const buttons = Object.keys(keys) as Button[];
const centred: Stick = { x: 0, y: 0 };

/** Over plain HTTP some browsers hide gamepads. */
export function firstPad(): Gamepad | undefined {
  return [...(navigator.getGamepads?.() ?? [])].find((pad) => pad?.connected) ?? undefined;
}

function stickOf([left, right, down, up]: boolean[]): Stick {
  return { x: Number(right) - Number(left), y: Number(up) - Number(down) };
}

function strongest(...sticks: Stick[]): Stick {
  const length = ({ x, y }: Stick) => Math.hypot(x, y);
  const best = sticks.reduce((one, other) => (length(other) > length(one) ? other : one));
  const size = length(best);
  if (size < deadZone) return centred;
  return size > 1 ? { x: best.x / size, y: best.y / size } : best;
}

export function padStick(): Stick {
  const pad = firstPad();
  const arrows = padArrows.map((place) => Boolean(pad?.buttons[place]?.pressed));
  return strongest({ x: pad?.axes[0] ?? 0, y: -(pad?.axes[1] ?? 0) }, stickOf(arrows));
}

/** The keyboard, a gamepad and the touch controls, as one stick to move, one to look and buttons. */
export class Input {
  /** Set by a stick on the screen. */
  touchStick = centred;
  /** What the pupil used last, so that prompts can name the right control. */
  device: "keys" | "touch" | "pad" = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  /** While it is, nothing is held or pressed but the menu button. */
  deaf = false;
  private readonly down = new Set<string>();
  private readonly fresh = new Set<Button>();
  private readonly hearers = new Set<(button: Button) => void>();

  /** Listens until the function that it returns is called. */
  listen(): () => void {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    addEventListener("keydown", (event) => this.keyDown(event), options);
    addEventListener("keyup", ({ code }) => this.down.delete(code), options);
    addEventListener("blur", () => this.down.clear(), options);
    const pointed = ({ pointerType }: PointerEvent) => {
      this.device = pointerType === "touch" ? "touch" : "keys";
    };
    addEventListener("pointerdown", pointed, options);
    // A pad has no events, and a slow frame must not lose a press.
    const timer = setInterval(() => this.pollPad(), padPollMs);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }

  get move(): Stick {
    return this.deaf ? centred : strongest(this.keyStick(moveKeys), padStick(), this.touchStick);
  }

  get look(): Stick {
    const [, , x = 0, y = 0] = firstPad()?.axes ?? [];
    return this.deaf ? centred : strongest(this.keyStick(lookKeys), { x, y: -y });
  }

  /** A press that was over before anyone asked still counts as held, once. */
  held(button: Button): boolean {
    const names = [...keys[button], `pad ${button}`, `touch ${button}`];
    const isHeld = this.fresh.delete(button) || names.some((name) => this.down.has(name));
    return isHeld && !this.deaf;
  }

  /** Tells of each press, until the function that it returns is called. */
  onPress(hearer: (button: Button) => void): () => void {
    this.hearers.add(hearer);
    return () => this.hearers.delete(hearer);
  }

  /** For a button on the screen. */
  touch(button: Button, isDown: boolean): void {
    this.set(`touch ${button}`, isDown, button);
  }

  private set(name: string, isDown: boolean, button?: Button): void {
    const isNew = isDown && !this.down.has(name);
    this.down[isDown ? "add" : "delete"](name);
    if (!isNew || !button || (this.deaf && button !== "menu")) return;
    this.fresh.add(button);
    for (const hearer of [...this.hearers]) hearer(button);
  }

  private keyStick(directions: string[]): Stick {
    return stickOf(directions.map((codes) => codes.split(" ").some((each) => this.down.has(each))));
  }

  // Space and Enter are left to a button that has the focus, and every key to a field.
  private keyDown(event: KeyboardEvent): void {
    const { code, target } = event;
    const owner = ["Space", "Enter"].includes(code) ? "input, select, button, a" : "input, select";
    const owned = code !== "Escape" && target instanceof Element && target.closest(owner);
    if (owned || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.deaf && (code === "Space" || code.startsWith("Arrow"))) event.preventDefault();
    this.device = "keys";
    this.set(
      code,
      true,
      buttons.find((button) => keys[button].includes(code)),
    );
  }

  private pollPad(): void {
    const pad = firstPad();
    for (const button of buttons) {
      const isDown = padButtons[button].some((place) => pad?.buttons[place]?.pressed);
      if (isDown) this.device = "pad";
      this.set(`pad ${button}`, isDown, button);
    }
  }
}
