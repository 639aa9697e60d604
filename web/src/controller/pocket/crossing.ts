import i18next from "i18next";
import { here, secureOrigin } from "../../api/address.ts";
import { bestOf } from "../../ui/language.ts";
import { keepToken } from "../../ui/memory.ts";
import { prefer } from "../../ui/preferences.ts";
import { codeInPath } from "../join/code.ts";

// A browser keeps what a page stores for HTTP apart from what it stores for HTTPS. So the seat
// crosses in the part of the address after the #, which is never sent over the network.

let crossed = false;

/** The same room's address over HTTPS, with this seat and language. */
export function secureAddress(token: string, origin = secureOrigin()): string {
  const luggage = new URLSearchParams({ seat: token, language: i18next.language });
  return `${origin}${here()}#${luggage}`;
}

/** Keeps a seat that has just crossed, and takes it out of the address bar. */
export function unpack(): void {
  const luggage = new URLSearchParams(location.hash.slice(1));
  const seat = luggage.get("seat");
  if (!seat) return;
  crossed = true;
  keepToken(codeInPath(here()), seat);
  prefer("language", bestOf([luggage.get("language") ?? undefined]));
  history.replaceState(null, "", location.pathname);
}

export function hasCrossed(): boolean {
  return crossed;
}
