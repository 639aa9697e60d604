import { type Effect, effects } from "./effects.ts";
import { playBar } from "./score.ts";
import { Synth } from "./synth.ts";
import { type Tune, type TuneName, tunes } from "./tunes.ts";
import type { Play } from "./voices.ts";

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
  private readonly bars = new Map<Tune, number>();
  private playing?: { tune: Tune; fader: GainNode; bookedUntil: number };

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

  play(effect: Effect | Play, delayMs = 0): void {
    const play = typeof effect === "string" ? effects[effect] : effect;
    if (!this.blocked) play(this.synth, this.context.currentTime + delayMs / 1000);
  }

  /** Fades into this tune, or into silence. */
  follow(wanted: TuneName | Tune | undefined): void {
    const tune = typeof wanted === "string" ? tunes[wanted] : wanted;
    if (tune === this.playing?.tune) return;
    const now = this.context.currentTime;
    const old = this.playing?.fader;
    old?.gain.setTargetAtTime(0, now, fadeSeconds);
    setTimeout(() => old?.disconnect(), 1000);
    const fader = new GainNode(this.context);
    this.playing = tune && { tune, fader, bookedUntil: now + fadeSeconds * 2 };
    this.playing?.fader.connect(this.music);
    this.book();
  }

  private book(): void {
    const { playing } = this;
    const now = this.context.currentTime;
    if (!playing || this.blocked || playing.bookedUntil > now + bookAheadSeconds) return;
    const bar = this.bars.get(playing.tune) ?? 0;
    const at = Math.max(playing.bookedUntil, now);
    playing.bookedUntil = at + playBar(new Synth(playing.fader), playing.tune, bar, at);
    this.bars.set(playing.tune, bar + 1);
  }

  close(): void {
    clearInterval(this.timer);
    for (const press of ["click", "keydown"]) removeEventListener(press, this.unblock);
    this.context.onstatechange = null;
    void this.context.close();
  }
}
