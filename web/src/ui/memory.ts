import type { Look } from "../api/protocol.ts";
import { bodyColours, hats } from "./crews.ts";

type Store = "sessionStorage" | "localStorage";

const seatKey = "quizisles.seat";
const deviceKey = "quizisles.device";
const lookKey = "quizisles.look";

// A school can turn storage off. The game still plays, but the device forgets it on a refresh.
function read(store: Store, key: string): string[] {
  try {
    return globalThis[store].getItem(key)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function write(store: Store, key: string, words: (string | number)[]): void {
  try {
    globalThis[store].setItem(key, words.join(" "));
  } catch {
    return;
  }
}

// A tab's own seat comes first, so that two pupils can share a device in two tabs.
const seatStores: Store[] = ["sessionStorage", "localStorage"];

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function keptToken(code: string): string | undefined {
  return seatStores.map((store) => read(store, seatKey)).find(([room]) => room === code)?.[1];
}

/** Only the newest seat is kept, so that earlier lessons leave nothing on the device. */
export function keepToken(code: string, token: string): void {
  for (const store of seatStores) write(store, seatKey, [code, token]);
}

export function forgetToken(code: string, token: string): void {
  for (const store of seatStores) {
    const [room, kept] = read(store, seatKey);
    if (room === code && kept === token) write(store, seatKey, []);
  }
}

/** Tells a room which of its seats share this browser. Each room is given another. */
export function deviceMark(code: string): string {
  const [room, kept] = read("localStorage", deviceKey);
  const mark = room === code && kept ? kept : newToken();
  write("localStorage", deviceKey, [code, mark]);
  return mark;
}

/** The look last worn on this device, or a random one. An extra belongs to an album. */
export function keptLook(): Look {
  const [colour, hat] = read("localStorage", lookKey).map(Number);
  const among = (choices: readonly string[], kept = -1) =>
    choices[kept] ? kept : Math.floor(Math.random() * choices.length);
  return { colour: among(bodyColours, colour), hat: among(hats, hat) };
}

export function keepLook({ colour, hat }: Look): void {
  write("localStorage", lookKey, [colour, hat]);
}
