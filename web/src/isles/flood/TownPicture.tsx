import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Town } from "../../api/protocol.ts";
import { paintTown, penOf } from "./picture.ts";

const pixels = 800;

/** A town as its pupil left it, from above. It is square, and as wide as its parent. */
export function TownPicture({ town, decorative = false }: { town: Town; decorative?: boolean }) {
  const { t } = useTranslation();
  const canvas = useRef<HTMLCanvasElement>(null);
  // A list that is fetched again holds equal towns, which need no painting.
  const text = JSON.stringify(town);
  const size = decorative ? pixels / 2 : pixels;
  useEffect(() => {
    paintTown(penOf(canvas.current as HTMLCanvasElement), JSON.parse(text));
  }, [text]);
  return (
    <canvas
      ref={canvas}
      className="town-picture"
      width={size}
      height={size}
      style={{ display: "block", maxInlineSize: "100%", borderRadius: "6%" }}
      role="img"
      aria-hidden={decorative}
      aria-label={t(`common:future.${town.future}`)}
    />
  );
}
