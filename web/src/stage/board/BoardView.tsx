import { useEffect, useRef, useState } from "react";
import type { PieceId, TileId } from "../../api/protocol.ts";
import type { Opening } from "../../scene/camera/camera.ts";
import type { Show } from "../../scene/show/show.ts";
import { useStage } from "../data/room.ts";
import { Callouts } from "./Callouts.tsx";
import { Drops, pinToTiles } from "./Drops.tsx";
import { FlatBoard } from "./FlatBoard.tsx";
import { Landings } from "./Landings.tsx";
import type { Point } from "./markers.ts";
import { pinMarkers, RouteMarkers } from "./RouteMarkers.tsx";

/** The 3D board, or the flat one where three.js cannot load or WebGL is missing. */
export function BoardView({ show }: { show: Show }) {
  const room = useStage();
  // A reconnection sends the same board again, which is no reason to build the world again.
  const [board] = useState(room.board);
  const [flat, setFlat] = useState(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const free = useRef<HTMLDivElement>(null);
  const callouts = useRef<HTMLDivElement>(null);
  const { crews } = room.settings;
  const backdrop = Boolean(room.backgrounds.board);

  useEffect(() => {
    let close: (() => void) | undefined;
    let wanted = true;
    const production = {
      board,
      crews,
      backdrop,
      best: new URLSearchParams(location.search).get("quality") === "best",
      // A break covers the board, and may need the processor for a scene of its own.
      moment: () => (show.moment?.view.isle ? undefined : show.moment),
      opening: () => openingOf(free.current),
      podium: stands,
      locate: (piece: PieceId, x: number, y: number) => pin(callouts.current, piece, x, y),
      chart: (pointOf: (tile: TileId) => Point) => chart(callouts.current, pointOf),
    };
    import("../../scene/theatre.ts")
      .then(({ openTheatre }) => {
        if (wanted && canvas.current) close = openTheatre(canvas.current, production);
      })
      .catch((error: unknown) => {
        console.warn("Showing the flat board.", error);
        setFlat(true);
      });
    return () => {
      wanted = false;
      close?.();
    };
  }, [board, crews, backdrop, show]);

  return (
    <div className="board" data-flat={flat} aria-hidden>
      {!flat && <canvas ref={canvas} />}
      <div className="board-opening" ref={free}>
        {flat && room.view.status !== "ended" && (
          <FlatBoard
            locate={(piece, x, y) => pin(callouts.current, piece, x, y)}
            chart={(pointOf) => chart(callouts.current, pointOf)}
          />
        )}
      </div>
      <div className="callouts" ref={callouts}>
        <Drops />
        <RouteMarkers />
        <Callouts />
        <Landings />
      </div>
    </div>
  );
}

function openingOf(element: HTMLElement | null): Opening {
  const box = element?.getBoundingClientRect();
  if (!box) return { left: 0, top: 0, right: 1, bottom: 1 };
  return {
    left: box.left / innerWidth,
    top: box.top / innerHeight,
    right: box.right / innerWidth,
    bottom: box.bottom / innerHeight,
  };
}

function chart(layer: HTMLElement | null, pointOf: (tile: TileId) => Point): void {
  pinMarkers(layer, pointOf);
  pinToTiles(layer, pointOf);
}

function stands(): [PieceId, Opening][] {
  const places = [...document.querySelectorAll<HTMLElement>("[data-stand]")];
  return places.map((place) => [Number(place.dataset.stand), openingOf(place)]);
}

// Callouts follow their pieces through custom properties, so no frame has to wait for React.
function pin(layer: HTMLElement | null, piece: PieceId, x: number, y: number): void {
  layer?.style.setProperty(`--head-${piece}`, `${Math.round(x)}px, ${Math.round(y)}px`);
}
