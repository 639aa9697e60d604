import { useEffect, useRef } from "react";
import { type Drawing, drawOver } from "./pen.ts";

export function Thumbnail({ drawing }: { drawing: Drawing }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) drawOver(pen, drawing);
  }, [drawing]);
  return <canvas ref={canvas} width={320} height={180} />;
}
