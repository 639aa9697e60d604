import type { PieceId } from "../../api/protocol.ts";

const podium = 3;

/** A crew's place, unless it is off the podium or last, which no pupil is told. */
export function placeToTell(places: number[], crew: PieceId): number | undefined {
  const place = places[crew];
  return place && place <= podium && place < Math.max(...places) ? place : undefined;
}
