import type { PieceId, TileId } from "../../api/protocol.ts";
import { piecesOf } from "../../scene/show/moment.ts";
import { mapColours } from "../../ui/crews.ts";
import { PowerPicture } from "../../ui/Power.tsx";
import { palette } from "../../ui/palette.ts";
import { tileLook } from "../../ui/tileLook.ts";
import { Portrait } from "../board/Portrait.tsx";
import { useSeat } from "../seat.ts";

const cell = 100;

export interface Props {
  /** The piece whose way ahead it shows. */
  piece: PieceId;
  /** The tiles to choose among, which are numbered from 1. Without them it shows the whole board. */
  pins?: TileId[];
  paths?: TileId[][];
  picked?: number;
  pick?: (position: number) => void;
}

export function MapDrawing({ piece, pins = [], paths = [], picked, pick }: Props) {
  const { board, view, me } = useSeat();
  if (!board) return null;
  const at = (tile: TileId) => {
    const { x = 0, z = 0 } = board.tiles[tile] ?? {};
    return { x: x * cell, y: -z * cell };
  };
  const place = (tile: TileId, x = 0, y = 0) => `translate(${at(tile).x + x} ${at(tile).y + y})`;
  const pieces = piecesOf(view);
  const start = pieces[piece]?.tile ?? 0;
  const whole = pins.length === 0;
  const framed = (whole ? [...board.tiles.keys()] : [start, ...pins, ...paths.flat()]).map(at);
  const left = Math.min(...framed.map(({ x }) => x)) - 70;
  const top = Math.min(...framed.map(({ y }) => y)) - 80;
  const width = Math.max(...framed.map(({ x }) => x)) + 70 - left;
  const height = Math.max(...framed.map(({ y }) => y)) + 60 - top;
  const line = (tiles: TileId[]) =>
    `M${tiles.map((tile) => `${at(tile).x} ${at(tile).y}`).join("L")}`;
  const ways = board.tiles
    .flatMap(({ links }, id) => links.map(({ to }) => line([id, to])))
    .join("");
  const { shore, land } = mapColours[board.scenery];
  const drops = view.drops?.filter(({ target }) => target === piece) ?? [];
  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden>
      <g fill="none" strokeLinecap="round" strokeLinejoin="round">
        <path d={ways} stroke={palette[shore]} strokeWidth="150" />
        <path d={ways} stroke={palette[land]} strokeWidth="116" />
        <path d={ways} stroke={palette.wood} strokeWidth="14" />
        <path
          d={paths.map((path) => line([start, ...path])).join("")}
          stroke={palette.ink}
          strokeWidth="24"
        />
      </g>
      {[...board.tiles.entries()].map(([id, tile]) => {
        const { Icon, fill, ink } = tileLook(id, tile.type, view);
        return (
          <g key={id} transform={place(id)}>
            <circle r="34" fill={fill} stroke={palette.ink} strokeWidth="4" />
            <Icon x={-21} y={-21} size={42} color={ink} />
          </g>
        );
      })}
      {drops.map(({ power, tile }) => (
        <g key={`${power} ${tile}`} transform={place(tile, power === "coin" ? -54 : 4, 2)}>
          <PowerPicture power={power} size={50} />
        </g>
      ))}
      {pieces
        .filter(({ id }) => whole || id === piece || id === me.crew || id === view.boss?.id)
        .sort((one, other) => Number(one.id === piece) - Number(other.id === piece))
        .map(({ id, tile }) => (
          <g
            key={id}
            className="map-piece"
            style={{
              transform: `translate(${at(tile).x}px, ${at(tile).y}px) scale(${whole && id === piece ? 1.8 : 1}) translate(${id === piece ? -45 : -25}px, -70px)`,
            }}
          >
            <svg width="90" height="90" aria-hidden>
              <Portrait piece={id} size="90px" />
            </svg>
          </g>
        ))}
      {[...pins.entries()].map(([position, tile]) => (
        <g
          key={tile}
          className="map-pin"
          transform={place(tile)}
          onPointerUp={() => pick?.(position)}
        >
          <circle r="42" fill="transparent" stroke={palette.white} strokeWidth="9" />
          <circle
            cx="28"
            cy="-38"
            r="33"
            fill={position === picked ? palette.berry : palette.ink}
          />
          <text x="28" y="-20" fill={palette.white}>
            {position + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
