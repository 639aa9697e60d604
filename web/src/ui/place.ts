import type { PieceId } from "../api/protocol.ts";

const podium = 3;

/** Whether a page may tell this one of a game's places: it is on the podium, and is not the last. */
export function mayTell(place: number, places: number[]): boolean {
  return place <= podium && place < Math.max(...places);
}

/** A crew's place, if its pupils may be told it. */
export function placeToTell(places: number[], crew: PieceId): number | undefined {
  const place = places[crew];
  return place && mayTell(place, places) ? place : undefined;
}
