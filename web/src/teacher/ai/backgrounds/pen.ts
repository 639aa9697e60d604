import { type Colour, palette } from "../../../ui/palette.ts";
import { jpegOf } from "../../data/pictures.ts";

export type Pen = CanvasRenderingContext2D;

export const width = 1920;
export const height = 1080;
export const turn = Math.PI * 2;

/** The same scatter every time, from 0 to 1, so that a thumbnail shows what will be used. */
export function luck(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

export function wash(pen: Pen, top: Colour, bottom: Colour = top, depth = height): void {
  const gradient = pen.createLinearGradient(0, 0, 0, depth);
  gradient.addColorStop(0, palette[top]);
  gradient.addColorStop(1, palette[bottom]);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, width, height);
}

export function fill(pen: Pen, colour: Colour, outline: () => void): void {
  pen.fillStyle = palette[colour];
  pen.beginPath();
  outline();
  pen.fill();
}

/** Calls `draw` with the pen moved to each cell of a staggered grid, and a little off its middle. */
export function scatter(pen: Pen, step: number, stray: number, draw: (seed: number) => void): void {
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

export type Drawing = (pen: Pen) => void;

/** Draws over the whole of a canvas of any size. */
export function drawOver(pen: Pen, drawing: Drawing): void {
  pen.save();
  pen.scale(pen.canvas.width / width, pen.canvas.height / height);
  drawing(pen);
  pen.restore();
}

export function pictureOf(drawing: Drawing): Promise<Blob> {
  return jpegOf(width, height, (pen) => drawOver(pen, drawing));
}
