import { palette } from "../../../ui/palette.ts";
import { paintTown, penOf } from "../picture.ts";
import type { Surface } from "./surface.ts";
import type { Tide } from "./tide.ts";

const redrawMs = 150;

/** The map from above, for a device without WebGL. */
export function openFlatMap(tide: Tide, frame: HTMLElement): Surface {
  const canvas = Object.assign(document.createElement("canvas"), { width: 500, height: 500 });
  canvas.className = "flood-flat";
  frame.prepend(canvas);
  const pen = penOf(canvas);
  const ring = (column: number, row: number, radius: number, colour: string) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.3 });
    pen.beginPath();
    pen.arc(column, row, radius, 0, Math.PI * 2);
    pen.stroke();
  };
  const timer = setInterval(() => {
    paintTown(pen, tide.engine.flood_town());
    for (const cell of tide.forecast.gaps) {
      ring(cell % tide.size, Math.floor(cell / tide.size), 0.2, palette.berry);
    }
    if (tide.brush) ring(tide.brush.column, tide.brush.row, tide.radius + 0.5, palette.ink);
  }, redrawMs);
  return {
    spotAt(x, y) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const cell = Math.min(width, height) / tide.size;
      const middle = (tide.size - 1) / 2;
      return {
        column: middle + (x - left - width / 2) / cell,
        row: middle + (y - top - height / 2) / cell,
      };
    },
    close() {
      clearInterval(timer);
      canvas.remove();
    },
  };
}
