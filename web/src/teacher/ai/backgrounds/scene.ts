import type { Place } from "../../../api/protocol.ts";
import { type Colour, palette } from "../../../ui/palette.ts";
import { fill, height, luck, type Pen, scatter, turn, wash, width } from "./pen.ts";
import type { Prop } from "./props.ts";

/** What a subject's two backgrounds are drawn from. The ground is listed from far to near. */
export interface Scene {
  sky: [top: Colour, bottom: Colour];
  ground: [Colour, Colour, Colour];
  standing: [Prop, Prop, Prop, Prop];
  floating: [Prop, Prop, Prop, Prop];
}

type Spot = [prop: number, x: number, y: number, size: number];

const outline = 2.2;

// The island fills the middle of the stage and a panel its upper left, so the largest stand in the
// lower corners.
const inTheSky: Spot[] = [
  [0, 130, 250, 170],
  [1, 400, 190, 130],
  [2, 700, 150, 110],
  [3, 960, 190, 90],
  [0, 1230, 150, 110],
  [3, 1520, 190, 130],
  [2, 1790, 250, 170],
];
const onEachHill: Spot[][] = [
  [
    [2, 420, 480, 190],
    [3, 1500, 480, 190],
  ],
  [
    [3, 110, 730, 150],
    [2, 1810, 730, 150],
  ],
  [
    [0, 300, 1030, 350],
    [1, 1660, 1030, 350],
  ],
];

/** Draws it round the pen's place. */
function drawProp(pen: Pen, prop: Prop, size: number): void {
  pen.scale(size / 100, size / 100);
  pen.translate(-50, -50);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  const stroke = (path: Path2D, colour: Colour, lineWidth: number) =>
    Object.assign(pen, { strokeStyle: palette[colour], lineWidth }).stroke(path);
  for (const [colour, data, line] of prop) {
    const path = new Path2D(data);
    if (line === undefined) {
      pen.fillStyle = palette[colour];
      pen.fill(path);
      stroke(path, "ink", outline);
    } else {
      if (line > 2.5 && colour !== "ink") stroke(path, "ink", line + 2 * outline);
      stroke(path, colour, line);
    }
  }
}

function faintly(pen: Pen, share: number, draw: () => void): void {
  pen.save();
  pen.globalAlpha = share;
  draw();
  pen.restore();
}

function drawHill(pen: Pen, layer: number, colour: Colour): void {
  fill(pen, colour, () => {
    pen.moveTo(0, height);
    for (let x = 0; x <= width; x += 10) {
      pen.lineTo(x, 420 + layer * 240 + Math.sin(x / (150 + layer * 60) + layer * 2) * 32);
    }
    pen.lineTo(width, height);
  });
}

function drawLandscape(pen: Pen, { sky, ground, standing, floating }: Scene): void {
  const place = (prop: Prop | undefined, x: number, y: number, size: number, tilt = 0) =>
    faintly(pen, 1, () => {
      pen.translate(x, y);
      pen.rotate(tilt);
      drawProp(pen, prop ?? [], size);
    });
  wash(pen, ...sky, height / 2);
  faintly(pen, 0.5, () =>
    scatter(pen, 110, 80, (seed) =>
      fill(pen, "white", () => pen.arc(0, 0, 2 + 4 * luck(seed), 0, turn)),
    ),
  );
  for (const [prop, x, y, size] of inTheSky) place(floating[prop], x, y, size, (luck(x) - 0.5) / 2);
  for (const [layer, colour] of ground.entries()) {
    drawHill(pen, layer, colour);
    for (const [prop, x, y, size] of onEachHill[layer] ?? []) {
      faintly(pen, 0.15, () =>
        fill(pen, "ink", () => pen.ellipse(x, y, size / 2, size / 14, 0, 0, turn)),
      );
      place(standing[prop], x, y - size / 2, size);
    }
  }
}

/** The same things as a wallpaper, under a veil so thick that nothing draws the eye. */
function drawWallpaper(pen: Pen, { sky, standing, floating }: Scene): void {
  const props = [...standing, ...floating];
  wash(pen, ...sky);
  scatter(pen, 215, 30, (seed) => {
    pen.rotate(luck(seed) - 0.5);
    drawProp(pen, props[(seed * 3) % props.length] ?? [], 130);
  });
  faintly(pen, 0.85, () => wash(pen, "white", "cream"));
}

export function drawScene(pen: Pen, scene: Scene, place: Place): void {
  (place === "board" ? drawLandscape : drawWallpaper)(pen, scene);
}
