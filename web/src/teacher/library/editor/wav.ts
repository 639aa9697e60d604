import { longestSoundSeconds, soundRate } from "../../../api/limits.ts";

const headerBytes = 44;
// No sound that is short enough is this large, and a long one would take minutes to decode.
const largestFile = 30 * 2 ** 20;

/** A sound that cannot be used. The page words the cause. */
export class Unplayable extends Error {
  constructor(readonly why: "damaged" | "long") {
    super(why);
  }
}

/** Channels mixed down to a 16-bit mono WAV file. */
export function wavOf(channels: Float32Array[], rate: number): ArrayBuffer {
  const count = channels[0]?.length ?? 0;
  const file = new DataView(new ArrayBuffer(headerBytes + 2 * count));
  const name = (at: number, text: string) =>
    new Uint8Array(file.buffer).set(new TextEncoder().encode(text), at);
  name(0, "RIFF");
  file.setUint32(4, file.byteLength - 8, true);
  name(8, "WAVEfmt ");
  file.setUint32(16, 16, true);
  // Plain samples, one channel, the samples and bytes in a second, and the bytes and bits in a sample.
  file.setUint16(20, 1, true);
  file.setUint16(22, 1, true);
  file.setUint32(24, rate, true);
  file.setUint32(28, 2 * rate, true);
  file.setUint16(32, 2, true);
  file.setUint16(34, 16, true);
  name(36, "data");
  file.setUint32(40, 2 * count, true);
  for (let at = 0; at < count; at++) {
    const mean = channels.reduce((sum, channel) => sum + (channel[at] ?? 0), 0) / channels.length;
    file.setInt16(headerBytes + 2 * at, Math.max(-1, Math.min(1, mean)) * 0x7fff, true);
  }
  return file.buffer;
}

/** Any sound that the browser can play, as the server takes it. The server trims its quiet ends. */
export async function asWav(source: Blob): Promise<Blob> {
  if (source.size > largestFile) throw new Unplayable("long");
  const decoder = new OfflineAudioContext(1, 1, soundRate);
  const sound = await decoder.decodeAudioData(await source.arrayBuffer()).catch(() => {
    throw new Unplayable("damaged");
  });
  if (sound.duration > longestSoundSeconds) throw new Unplayable("long");
  const channels = Array.from({ length: sound.numberOfChannels }, (_, at) =>
    sound.getChannelData(at),
  );
  return new Blob([wavOf(channels, sound.sampleRate)], { type: "audio/wav" });
}
