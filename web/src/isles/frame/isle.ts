import type { ComponentType } from "react";
import type { Look } from "../../api/protocol.ts";
import type { Speaker } from "../../sound/speaker.ts";
import type { Texts } from "../../ui/language.ts";
import type { Input } from "./input.ts";
import type { IsleSocket } from "./isleSocket.ts";
import type { Loader } from "./loader.ts";
import type { Settings } from "./settings.ts";

/** A break in a lesson. */
export interface Round {
  id: number;
  seed: number;
  /** The advantage that right answers have bought, from 0 to 100. */
  edge: number;
  /** When the server stops taking results, by `performance.now()`. A pause moves it on. */
  endsAt: number;
  /** The server has a result of this pupil's already. */
  scored: boolean;
  /** Their best time in a race, as the server has it. */
  bestMs?: number;
}

export interface IsleProps<Loaded> {
  loaded: Loaded;
  socket: IsleSocket;
  /** It is deaf while the isle is paused. */
  input: Input;
  /** It is silent until the pupil asks for sound. */
  speaker: Speaker;
  settings: Settings;
  look: Look;
  /** The pupil's token, for `keepInTab`. */
  owner: string;
  /** It is left out in free play. */
  round?: Round;
  /** By the teacher in a break, and by a menu in free play. */
  paused: boolean;
  /** Tells the menu that a classmate is playing, for whom it cannot pause. A break has no menu. */
  setUnpausable?(unpausable: boolean): void;
  /** Goes back to the title screen. A break has none. */
  finish(): void;
}

/** What each isle gives the frame, as its default export. */
export interface IsleModule<Loaded = unknown> {
  texts: Record<string, Texts>;
  /** How many parts `load` has. */
  parts: number;
  /** In a break it runs during the briefing, and is given the seed. */
  load(loader: Loader, seed?: number): Promise<Loaded>;
  /** The rows of the Controls screen. Each is a text's key with `what`, `keys`, `touch` and `pad`. */
  controls: string[];
  /** It fills its parent. The frame keeps the top corner at the line's start for its two buttons. */
  Play: ComponentType<IsleProps<Loaded>>;
}
