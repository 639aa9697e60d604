import { useEffect, useRef } from "react";

import { seatOf } from "../../scene/pieces/seating.ts";
import { piecesOf } from "../../scene/show/moment.ts";
import type { Production } from "../../scene/theatre.ts";
import { crewStyle, mapColours } from "../../ui/crews.ts";
import { palette } from "../../ui/palette.ts";
import { tileLook } from "../../ui/tileLook.ts";
import { useStage } from "../data/room.ts";
import { Portrait } from "../parts/Portrait.tsx";

const cell = 100;

const turns = { north: 0, east: 90, south: 180, west: 270 };

/** The board as a map, for a projector without WebGL. */
export function FlatBoard({ locate, chart }: Pick<Production, "locate" | "chart">) {
  const { board, view } = useStage();
  const map = useRef<SVGSVGElement>(null);
  const tiles = board.tiles.map((tile, id) => ({
    ...tile,
    id,
    x: tile.x * cell,
    y: -tile.z * cell,
  }));
  const left = Math.min(...tiles.map(({ x }) => x)) - cell;
  const top = Math.min(...tiles.map(({ y }) => y)) - cell;
  const width = Math.max(...tiles.map(({ x }) => x)) + cell - left;
  const height = Math.max(...tiles.map(({ y }) => y)) + cell - top;
  const pieces = piecesOf(view).map(({ id, tile }, _, all) => {
    const sharing = all.filter((other) => other.tile === tile).map((other) => other.id);
    const seat = seatOf(id, sharing, view.boss?.id);
    const { x = 0, y = 0 } = tiles[tile] ?? {};
    return { id, x: x + seat.x * 45, y: y + seat.z * 45, size: seat.size * 1.2 };
  });

  useEffect(() => {
    const toScreen = map.current?.getScreenCTM() ?? undefined;
    chart((tile) => new DOMPoint(tiles[tile]?.x, tiles[tile]?.y).matrixTransform(toScreen));
    for (const { id, x, y } of pieces) {
      const head = new DOMPoint(x, y - 60).matrixTransform(toScreen);
      locate(id, head.x, head.y);
    }
  });

  return (
    <svg ref={map} viewBox={`${left} ${top} ${width} ${height}`} aria-hidden>
      {Object.entries(mapColours[board.scenery]).map(([layer, colour]) =>
        tiles.map(({ id, x, y }) => (
          <circle
            key={`${layer} ${id}`}
            cx={x}
            cy={y}
            r={layer === "shore" ? 92 : 72}
            fill={palette[colour]}
          />
        )),
      )}
      {tiles.map(({ id, x, y, links, type: kind }) => {
        const { Icon, fill, ink } = tileLook(id, kind, view);
        return (
          <g key={id} transform={`translate(${x} ${y})`}>
            <circle r="37" fill={fill} stroke={palette.ink} strokeWidth="3" />
            <Icon x={-22} y={-22} size={44} color={ink} />
            {links.map(({ direction }) => (
              <path
                key={direction}
                d="M0-59L13-43H-13Z"
                fill={links.length > 1 ? palette.berry : palette.wood}
                transform={`rotate(${turns[direction]})`}
              />
            ))}
          </g>
        );
      })}
      {pieces.map(({ id, x, y, size }) => (
        <g
          key={id}
          className="flat-piece"
          style={{ transform: `translate(${x}px, ${y}px) scale(${size})` }}
        >
          <ellipse
            cy="20"
            rx="34"
            ry="16"
            fill={palette[crewStyle(id).colour]}
            stroke={palette.ink}
          />
          <svg x="-38" y="-50" width="76" height="76" aria-hidden>
            <Portrait piece={id} size="76px" />
          </svg>
        </g>
      ))}
    </svg>
  );
}
