import type { Album, Look, Me } from "../../api/protocol.ts";
import { prefer, preference } from "../../ui/preferences.ts";

// What guests keep on a device. Children who share it have an album each, which they know by its
// look: no name is kept. A seat adds to its album the change in its shells since it last did so.
// So a refresh or a second tab counts nothing twice, and a game that is left early loses nothing.

const mostAlbums = 8;
const mostSeats = 20;

export interface KeptAlbum extends Album {
  id: string;
  look: Look;
  /** Its guest has said that the device is now someone else's. */
  passedOn?: boolean;
  /** The shells that each of its latest seats was last seen with, newest first. */
  seats: [mark: string, shells: number][];
}

/** Enough of a token to know it again, and too little to take its seat. */
const markOf = (token: string) => token.slice(0, 8);

function read(): KeptAlbum[] {
  try {
    return JSON.parse(preference("albums") ?? "[]").filter(
      ({ look, shells, extras, seats }: KeptAlbum) =>
        look && Number.isInteger(shells) && Array.isArray(extras) && Array.isArray(seats),
    );
  } catch {
    return [];
  }
}

const hasAnything = ({ shells, extras }: Album) => shells > 0 || extras.length > 0;

function write(albums: KeptAlbum[]): void {
  prefer("albums", JSON.stringify(albums.slice(0, mostAlbums)));
}

/** The latest first. Shells that were spent in two rooms at once are owed, and count as none. */
export function keptAlbums(): KeptAlbum[] {
  return read()
    .filter(hasAnything)
    .map((album) => ({ ...album, shells: Math.max(0, album.shells) }));
}

function hasSeat({ seats }: KeptAlbum, token: string): boolean {
  return seats.some(([mark]) => mark === markOf(token));
}

function withoutSeat(album: KeptAlbum, token: string): KeptAlbum {
  return { ...album, seats: album.seats.filter(([mark]) => mark !== markOf(token)) };
}

function withSeat(album: KeptAlbum, token: string, shells: number): KeptAlbum {
  const { seats } = withoutSeat(album, token);
  return { ...album, seats: [[markOf(token), shells], ...seats.slice(0, mostSeats - 1)] };
}

/** The latest album, unless the device has passed to another child or `seated` holds it here. */
export function likelyAlbum([latest]: KeptAlbum[], seated = ""): KeptAlbum | undefined {
  return latest?.passedOn || (latest && hasSeat(latest, seated)) ? undefined : latest;
}

export function passAlbumOn(token: string): void {
  write(read().map((album) => (hasSeat(album, token) ? { ...album, passedOn: true } : album)));
}

/** Ties the seat that `token` is about to take to an album, and returns what it brings. */
export function bringAlbum(token: string, id: string | undefined): Album | undefined {
  const chosen = keptAlbums().find((album) => album.id === id);
  const tie = (album: KeptAlbum) =>
    album.id === chosen?.id ? withSeat(album, token, chosen.shells) : withoutSeat(album, token);
  write(read().map(tie));
  return chosen && { shells: chosen.shells, extras: chosen.extras };
}

/** A seat that brought no album starts one, once it has something to keep. */
export function keepAlbum(token: string, me: Pick<Me, "shells" | "extras" | "look">): void {
  const albums = read();
  const own = albums.find((album) => hasSeat(album, token));
  if (!own && !hasAnything(me)) return;
  const before = own ?? { id: markOf(token), look: me.look, shells: 0, extras: [], seats: [] };
  const seen = before.seats.find(([mark]) => mark === markOf(token))?.[1] ?? 0;
  const after = {
    ...withSeat(before, token, me.shells),
    look: me.look,
    passedOn: undefined,
    shells: before.shells + me.shells - seen,
    extras: [...new Set([...before.extras, ...me.extras])],
  };
  write([after, ...albums.filter((album) => album !== own)]);
}
