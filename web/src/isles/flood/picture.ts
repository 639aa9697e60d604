import type { Town } from "../../api/protocol.ts";
import { type Colour, palette } from "../../ui/palette.ts";

type Pen = CanvasRenderingContext2D;

interface Cell {
  column: number;
  row: number;
  cover: string;
  flooded: boolean;
  shade: number;
}

function cellsOf({ covers, shades }: Town): Cell[] {
  return covers.flatMap((letters, row) =>
    [...letters].map((letter, column) => {
      const cover = letter.toLowerCase();
      return {
        column,
        row,
        cover,
        flooded: cover !== letter,
        shade: Number(shades[row]?.[column]),
      };
    }),
  );
}

/** Some cells as one rounded shape. Each run of them along a row is a stroke with round ends. */
function blot(pen: Pen, cells: Cell[], colour: Colour, radius: number, alpha = 1, lift = 0): void {
  Object.assign(pen, { strokeStyle: palette[colour], globalAlpha: alpha });
  Object.assign(pen, { lineWidth: radius * 2, lineCap: "round" });
  pen.beginPath();
  cells.forEach(({ column, row }, place) => {
    const joins = (step: number) =>
      cells[place + step]?.row === row && cells[place + step]?.column === column + step;
    if (!joins(-1)) pen.moveTo(column - 0.01, row - lift);
    if (!joins(1)) pen.lineTo(column, row - lift);
  });
  pen.stroke();
}

function tree(pen: Pen, { column, row, cover }: Cell): void {
  const disc = (colour: Colour, lift: number, radius: number) => {
    Object.assign(pen, { fillStyle: palette[colour], globalAlpha: 1 });
    pen.beginPath();
    pen.arc(column, row - lift, radius, 0, Math.PI * 2);
    pen.fill();
  };
  disc("leaf", 0.1, 0.75);
  disc(cover === "m" ? "sun" : "grass", 0.3, 0.22);
}

/** Painting in memory is far quicker than on a weak graphics card. */
export function penOf(canvas: HTMLCanvasElement): Pen {
  return canvas.getContext("2d", { willReadFrequently: true }) as Pen;
}

function house(pen: Pen, { column, row, flooded }: Cell): void {
  const roofs = [palette.coral, palette.berry, palette.orange, palette.grape];
  Object.assign(pen, { fillStyle: palette.white, globalAlpha: flooded ? 0.25 : 1 });
  pen.fillRect(column - 0.8, row - 0.2, 1.6, 1.2);
  pen.fillStyle = roofs[(column + row * 2) % roofs.length] as string;
  pen.fillRect(column - 0.2, row + 0.35, 0.4, 0.65);
  pen.globalAlpha = 1;
  pen.fill(new Path2D(`M${column - 1.2} ${row}l1.2 -1.3l1.2 1.3z`));
}

/** Draws a town as a map from above that fills the canvas. It leaves the pen's unit as one cell. */
export function paintTown(pen: Pen, town: Town): void {
  const scale = pen.canvas.width / town.covers.length;
  pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  Object.assign(pen, { fillStyle: palette.grass, globalAlpha: 1 });
  pen.fillRect(-1, -1, town.covers.length + 1, town.covers.length + 1);
  const cells = cellsOf(town);
  const dry = cells.filter(({ flooded }) => !flooded);
  const wet = cells.filter(({ flooded }) => flooded);
  const under = (cover: string) => cells.filter((cell) => cell.cover === cover);
  const from = (some: Cell[], least: number) => some.filter(({ shade }) => shade >= least);

  blot(pen, from(dry, 4), "sand", 0.8);
  blot(pen, from(dry, 7), "wood", 0.8, 0.45);
  blot(pen, from(dry, 9), "grass", 0.8, 1, 0.3);
  blot(pen, under("t"), "sand", 0.8);
  blot(pen, under("c"), "slate", 0.75, 0.45);
  blot(pen, wet, "white", 1.05, 0.6);
  blot(pen, wet, "sea", 0.8, 0.8);
  for (const least of [2, 4, 6]) blot(pen, from(wet, least), "deep", 0.8, 0.17);
  for (const cell of under("t")) if (cell.column % 3 === 1 && cell.row % 3 === 0) house(pen, cell);
  blot(pen, under("f"), "leaf", 0.7, 0.6);
  blot(pen, under("m"), "wood", 0.7);
  for (const cell of [...under("f"), ...under("m")]) {
    if ((cell.column + cell.row) % 2 === 0) tree(pen, cell);
  }
  blot(pen, under("d"), "slate", 0.78);
  blot(pen, under("d"), "white", 0.72, 0.7, 0.3);
  pen.globalAlpha = 1;
}
