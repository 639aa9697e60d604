import { type Effect, effects } from "./effects.ts";
import { playBar } from "./score.ts";
import { Synth } from "./synth.ts";
import { type TuneName, tunes } from "./tunes.ts";

/** Each is from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

// Bars are booked well ahead, so that a slow frame leaves no gap in the music.
const bookAheadSeconds = 1.5;
const fadeSeconds = 0.12;

/** The page's sound. A browser keeps it `blocked` until someone presses something. */
export class Speaker {
  private readonly context = new AudioContext();
  private readonly music = new GainNode(this.context, { gain: 0 });
  private readonly effects = new GainNode(this.context, { gain: 0 });
  private readonly synth = new Synth(this.effects);
  private readonly timer = setInterval(() => this.book(), 250);
  // Each tune goes on from where it left off, so that its first bars do not wear thin.
  private readonly bars = new Map<TuneName, number>();
  private playing?: { name: TuneName; fader: GainNode; bookedUntil: number };

  constructor(onBlocked: (blocked: boolean) => void = () => {}) {
    // Many crews' effects can fall together, and must not add up to a crackle.
    const limiter = new DynamicsCompressorNode(this.context, { threshold: -10, ratio: 12 });
    for (const channel of [this.music, this.effects]) channel.connect(limiter);
    limiter.connect(this.context.destination);
    this.context.onstatechange = () => onBlocked(this.blocked);
    onBlocked(this.blocked);
    for (const press of ["click", "keydown"]) addEventListener(press, this.unblock);
  }

  private get blocked(): boolean {
    return this.context.state !== "running";
  }

  private readonly unblock = (): void => void this.context.resume();

  /** The ear hears ratios, so a slider's travel is squared. */
  setVolumes(volumes: Volumes): void {
    for (const channel of ["music", "effects"] as const) {
      this[channel].gain.setTargetAtTime(volumes[channel] ** 2, this.context.currentTime, 0.02);
    }
  }

  play(effect: Effect, delayMs = 0): void {
    if (!this.blocked) effects[effect](this.synth, this.context.currentTime + delayMs / 1000);
  }

  /** Fades into this tune, or into silence. */
  follow(name: TuneName | undefined): void {
    if (name === this.playing?.name) return;
    const now = this.context.currentTime;
    const old = this.playing?.fader;
    old?.gain.setTargetAtTime(0, now, fadeSeconds);
    setTimeout(() => old?.disconnect(), 1000);
    const fader = new GainNode(this.context);
    this.playing = name && { name, fader, bookedUntil: now + fadeSeconds * 2 };
    this.playing?.fader.connect(this.music);
    this.book();
  }

  private book(): void {
    const { playing } = this;
    const now = this.context.currentTime;
    if (!playing || this.blocked || playing.bookedUntil > now + bookAheadSeconds) return;
    const bar = this.bars.get(playing.name) ?? 0;
    const at = Math.max(playing.bookedUntil, now);
    playing.bookedUntil = at + playBar(new Synth(playing.fader), tunes[playing.name], bar, at);
    this.bars.set(playing.name, bar + 1);
  }

  close(): void {
    clearInterval(this.timer);
    for (const press of ["click", "keydown"]) removeEventListener(press, this.unblock);
    this.context.onstatechange = null;
    void this.context.close();
  }
}
