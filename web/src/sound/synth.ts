/** A note. Pitches are MIDI numbers, so 60 is middle C, and times are seconds. */
export interface Tone {
  pitch: number;
  length: number;
  level: number;
  wave?: OscillatorType;
  /** The pitch that it has slid to by its end. */
  slide?: number;
  /** How long it takes to swell. Without this it is struck. */
  swell?: number;
  /** It is muffled above this many times its own frequency. */
  bright?: number;
}

/** A breath of noise round one frequency, in hertz. */
export interface Hiss {
  hertz: number;
  length: number;
  level: number;
  slide?: number;
  swell?: number;
}

const hertzOf = (pitch: number) => 440 * 2 ** ((pitch - 69) / 12);
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  noises.set(context, buffer);
  return buffer;
}

/** Makes every sound of the game from oscillators and noise, into one output. */
export class Synth {
  constructor(private readonly output: AudioNode) {}

  tone(at: number, { pitch, slide, wave = "sine", bright = 8, ...shape }: Tone): void {
    const { context } = this.output;
    const source = new OscillatorNode(context, { type: wave, frequency: hertzOf(pitch) });
    if (slide !== undefined) glide(source.frequency, at, hertzOf(slide), shape.length);
    const frequency = Math.min(hertzOf(Math.max(pitch, slide ?? 0)) * bright, 10_000);
    this.sound(source, new BiquadFilterNode(context, { frequency }), at, shape);
  }

  hiss(at: number, { hertz, slide, ...shape }: Hiss): void {
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 1.2 });
    if (slide !== undefined) glide(filter.frequency, at, slide, shape.length);
    this.sound(source, filter, at, shape);
  }

  private sound(
    source: AudioScheduledSourceNode,
    filter: AudioNode,
    at: number,
    { length, level, swell = 0.006 }: Pick<Tone, "length" | "level" | "swell">,
  ): void {
    const envelope = new GainNode(this.output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(level, at + swell)
      .exponentialRampToValueAtTime(level * 0.08, at + length)
      .linearRampToValueAtTime(0, at + length + 0.03);
    source.connect(filter).connect(envelope).connect(this.output);
    source.start(at);
    source.stop(at + length + 0.04);
  }
}

function glide(value: AudioParam, at: number, to: number, length: number): void {
  value.setValueAtTime(value.value, at).exponentialRampToValueAtTime(to, at + length);
}
