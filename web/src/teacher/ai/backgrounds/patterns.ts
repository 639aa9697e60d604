import { type Colour, palette } from "../../../ui/palette.ts";
import { jpegOf } from "../../data/pictures.ts";

type Pen = CanvasRenderingContext2D;

const width = 1920;
const height = 1080;
const turn = Math.PI * 2;
const party: Colour[] = ["sun", "coral", "sea", "grass", "pink", "lilac"];

/** The same scatter every time, from 0 to 1, so that a thumbnail shows what will be used. */
function luck(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

function wash(pen: Pen, top: Colour, bottom: Colour = top): void {
  const gradient = pen.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, palette[top]);
  gradient.addColorStop(1, palette[bottom]);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, width, height);
}

function fill(pen: Pen, colour: Colour, outline: () => void): void {
  pen.fillStyle = palette[colour];
  pen.beginPath();
  outline();
  pen.fill();
}

/** Calls `draw` with the pen moved to each cell of a staggered grid, and a little off its middle. */
function scatter(pen: Pen, step: number, stray: number, draw: (seed: number) => void): void {
  for (let row = 0; row * step < height + step; row++) {
    for (let column = 0; column * step < width + step; column++) {
      const seed = row * 41 + column + 1;
      pen.save();
      pen.translate((column - (row % 2) / 2) * step, row * step);
      pen.translate(luck(seed + 0.1) * stray, luck(seed + 0.2) * stray);
      draw(seed);
      pen.restore();
    }
  }
}

function pick(colours: Colour[], seed: number): Colour {
  return colours[Math.floor(luck(seed) * colours.length)] ?? "white";
}

const patterns = {
  stars(pen: Pen) {
    wash(pen, "ink", "grape");
    scatter(pen, 120, 80, (seed) => {
      const size = 6 + luck(seed + 0.3) ** 3 * 30;
      fill(pen, pick(["sun", "white", "sand", "lilac"], seed), () => {
        for (let point = 0; point < 10; point++) {
          pen.rotate(turn / 10 + (point === 0 ? seed : 0));
          pen.lineTo(0, point % 2 ? size : size / 2);
        }
      });
    });
  },
  clouds(pen: Pen) {
    wash(pen, "lilac", "sand");
    scatter(pen, 270, 110, (seed) => {
      const size = 0.6 + luck(seed) * 0.6;
      pen.scale(size, size);
      fill(pen, "white", () => {
        pen.rect(-60, 0, 120, 30);
        for (const [x, y, radius] of [
          [-60, 0, 30],
          [-15, -20, 45],
          [30, -10, 34],
          [60, 4, 26],
        ] as const) {
          pen.moveTo(x, y);
          pen.arc(x, y, radius, 0, turn);
        }
      });
    });
  },
  sunburst(pen: Pen) {
    wash(pen, "sun", "orange");
    pen.translate(width / 2, height / 2);
    pen.globalAlpha = 0.45;
    for (let ray = 0; ray < 18; ray++) {
      fill(pen, "cream", () => {
        pen.moveTo(0, 0);
        pen.arc(0, 0, width, (ray * turn) / 18, ((ray + 0.5) * turn) / 18);
      });
    }
  },
  hills(pen: Pen) {
    wash(pen, "sky", "white");
    fill(pen, "sun", () => pen.arc(1700, 250, 110, 0, turn));
    for (const [layer, colour] of (["sand", "grass", "leaf"] as const).entries()) {
      fill(pen, colour, () => {
        pen.moveTo(0, height);
        for (let x = 0; x <= width; x += 10) {
          pen.lineTo(x, 400 + layer * 190 + Math.sin(x / (170 + layer * 50) + layer * 2) * 55);
        }
        pen.lineTo(width, height);
      });
    }
  },
  confetti(pen: Pen) {
    wash(pen, "cream");
    scatter(pen, 100, 55, (seed) => {
      pen.rotate(seed);
      fill(pen, pick(party, seed), () => {
        if (seed % 2) pen.arc(0, 0, 14, 0, turn);
        else pen.rect(-20, -8, 40, 16);
      });
    });
  },
  squares(pen: Pen) {
    wash(pen, "white");
    pen.globalAlpha = 0.45;
    fill(pen, "sea", () => {
      for (let at = 0; at < width; at += 60) {
        const weight = at % 300 ? 3 : 7;
        pen.rect(at, 0, weight, height);
        pen.rect(0, at, width, weight);
      }
    });
  },
};

export type Pattern = keyof typeof patterns;
export const patternNames = Object.keys(patterns) as Pattern[];

/** Draws a pattern over the whole of a canvas of any size. */
export function drawPattern(name: Pattern, pen: Pen): void {
  pen.save();
  pen.scale(pen.canvas.width / width, pen.canvas.height / height);
  patterns[name](pen);
  pen.restore();
}

export function patternPicture(name: Pattern): Promise<Blob> {
  return jpegOf(width, height, (pen) => drawPattern(name, pen));
}
