import type { TileId } from "../../api/protocol.ts";
import { crewShapes, crewStyle } from "../../ui/crews.ts";
import { tint, useStage } from "../data/room.ts";
import { markersOf, type Point, spread } from "./markers.ts";

/** A pin on the last tile of each route that a crew may vote for. */
export function RouteMarkers() {
  const { view } = useStage();
  return markersOf(view.poll?.offers ?? []).map(({ crew, number, tile }) => (
    <div key={`${crew} ${number}`} className="marker" data-tile={tile} style={tint(crew, view)}>
      <i />
      <b>
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={crewShapes[crewStyle(crew).shape]} />
        </svg>
        {number}
      </b>
    </div>
  ));
}

/** Puts the markers in a layer over their tiles, whose places `pointOf` gives in pixels. */
export function pinMarkers(layer: HTMLElement | null, pointOf: (tile: TileId) => Point): void {
  const markers = [...(layer?.querySelectorAll<HTMLElement>(".marker") ?? [])];
  if (markers.length === 0) return;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const tiles = markers
    .map((marker) => pointOf(Number(marker.dataset.tile)))
    .map(({ x, y }) => ({ x: Math.round(x) / rem, y: Math.round(y) / rem }));
  spread(tiles).forEach((spot, index) => {
    const { x, y } = tiles[index] as Point;
    const { style } = markers[index] as HTMLElement;
    style.setProperty("--tile", `${x}rem, ${y}rem`);
    style.setProperty("--spot", `${spot.x}rem, ${spot.y}rem`);
    style.setProperty("--reach", `${Math.hypot(spot.x - x, spot.y - y)}rem`);
    style.setProperty("--angle", `${Math.atan2(spot.y - y, spot.x - x)}rad`);
  });
}
