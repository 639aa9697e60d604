import type { Direction, Spot } from "../../api/protocol.ts";
import { palette } from "../../ui/palette.ts";
import { HomeMark, TileMark } from "../parts/BoardMap.tsx";
import { homesOf, isAt, type Plan, steps } from "./plan.ts";

const turns: Record<Direction, number> = { east: 0, south: 90, west: 180, north: 270 };
// Tiles are drawn small, to leave room for the arrows between them.
const tileScale = 0.78;

interface Props {
  plan: Plan;
  faulty: Spot[];
  width: number;
  height: number;
}

/** A plan in SVG, one unit to a tile: the sea's grid, the land, the tiles and their arrows. */
export function Drawing({ plan, faulty, width, height }: Props) {
  const homes = homesOf(plan);
  return (
    <>
      <pattern id="board-grid" x="-0.5" y="-0.5" width="1" height="1" patternUnits="userSpaceOnUse">
        <circle cx="0.5" cy="0.5" r="0.05" fill={palette.white} opacity="0.7" />
      </pattern>
      <rect x="-0.5" y={0.5 - height} width={width} height={height} fill="url(#board-grid)" />
      {plan.tiles.map(({ x, z }) => (
        <rect
          key={`${x} ${z}`}
          x={x - 0.56}
          y={-z - 0.56}
          width="1.12"
          height="1.12"
          rx="0.3"
          fill={palette.grass}
        />
      ))}
      {plan.tiles.map((tile) => (
        <g key={`${tile.x} ${tile.z}`} transform={`translate(${tile.x} ${-tile.z})`}>
          <g transform={`scale(${tileScale})`}>
            {tile.type === "home" ? (
              <HomeMark crew={homes.indexOf(tile) % 6} />
            ) : (
              <TileMark type={tile.type} />
            )}
          </g>
          {tile.connections.map((way) => (
            <path
              key={way}
              d="M-.09-.14L.11 0L-.09 .14Z"
              fill={palette.ink}
              transform={`translate(${steps[way].x / 2} ${-steps[way].z / 2}) rotate(${turns[way]})`}
            />
          ))}
          {faulty.some((spot) => isAt(spot, tile)) && <circle className="faulty" r="0.45" />}
        </g>
      ))}
    </>
  );
}
