import type { Colour } from "../../../ui/palette.ts";
import { fill, height, luck, type Pen, scatter, turn, wash, width } from "./pen.ts";

const party: Colour[] = ["sun", "coral", "sea", "grass", "pink", "lilac"];

function pick(colours: Colour[], seed: number): Colour {
  return colours[Math.floor(luck(seed) * colours.length)] ?? "white";
}

export const patterns = {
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

type Pattern = keyof typeof patterns;
export const patternNames = Object.keys(patterns) as Pattern[];
