import { Unreadable } from "./unreadable.ts";

type Draw = (pen: CanvasRenderingContext2D) => void;

/** A JPEG of what `draw` draws on white. It holds pixels alone: no date, camera or place. */
export function jpegOf(width: number, height: number, draw: Draw): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // It is read back at once, which is slow from a graphics card.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) {
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    draw(pen);
  }
  return new Promise((resolve, reject) => {
    const deliver = (blob: Blob | null) =>
      blob ? resolve(blob) : reject(new Unreadable("picture"));
    canvas.toBlob(deliver, "image/jpeg", 0.9);
  });
}

/** The picture the right way up, as its EXIF says, with no side longer than `longest`. */
export async function shrink(source: Blob | HTMLVideoElement, longest: number): Promise<Blob> {
  const bitmap = await createImageBitmap(source).catch(() => {
    throw new Unreadable("picture");
  });
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const width = Math.max(1, Math.round(bitmap.width * scale));
  const height = Math.max(1, Math.round(bitmap.height * scale));
  return jpegOf(width, height, (pen) => {
    pen.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
  });
}
