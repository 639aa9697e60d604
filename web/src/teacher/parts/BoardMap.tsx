import { useTranslation } from "react-i18next";
import type { Board, TileType } from "../../api/protocol.ts";
import { crewShapes, crewStyle, darkTiles, mapColours, tileColours } from "../../ui/crews.ts";
import { tileIcons } from "../../ui/icons.ts";
import { palette } from "../../ui/palette.ts";

const keyed: TileType[] = ["gain", "lose", "trap", "quiz", "portal", "reroll"];

/** A tile in a box of one unit around the origin. */
export function TileMark({ type }: { type: TileType }) {
  const Icon = tileIcons[type];
  const colour = darkTiles.includes(type) ? palette.white : palette.ink;
  return (
    <>
      <rect
        x="-0.4"
        y="-0.4"
        width="0.8"
        height="0.8"
        rx="0.22"
        fill={palette[tileColours[type]]}
      />
      {type !== "normal" && <Icon x="-0.28" y="-0.28" size="0.56" color={colour} strokeWidth={3} />}
    </>
  );
}

export function HomeMark({ crew }: { crew: number }) {
  const { colour, shape } = crewStyle(crew);
  return (
    <>
      <circle r="0.48" fill={palette[colour]} stroke={palette.white} strokeWidth="0.1" />
      <path d={crewShapes[shape]} fill={palette.ink} transform="scale(0.024) translate(-12 -12)" />
    </>
  );
}

/** A board from above, with north (rising z) at the top. Unused homes are plain tiles. */
export function BoardMap({ board, crews }: { board: Board; crews: number }) {
  const { tiles, homes, scenery } = board;
  const xs = tiles.map(({ x }) => x);
  const ys = tiles.map(({ z }) => -z);
  const margin = 1.3;
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  const box = [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
  const paths = tiles
    .flatMap(({ x, z, links }) => links.map(({ to }) => `M${x} ${-z}L${xs[to]} ${ys[to]}`))
    .join("");
  return (
    <svg className="board-map" viewBox={box.join(" ")} aria-hidden>
      <g strokeLinecap="round">
        <path d={paths} stroke={palette.sky} strokeWidth="2.1" />
        <path d={paths} stroke={palette[mapColours[scenery].shore]} strokeWidth="1.8" />
        <path d={paths} stroke={palette[mapColours[scenery].land]} strokeWidth="1.35" />
        <path d={paths} stroke={palette.wood} strokeWidth="0.25" />
      </g>
      {tiles.map(({ x, z, type }, id) => {
        const crew = homes.slice(0, crews).indexOf(id);
        return (
          <g key={`${x} ${z}`} transform={`translate(${x} ${-z})`}>
            {crew < 0 ? (
              <TileMark type={type === "home" ? "normal" : type} />
            ) : (
              <HomeMark crew={crew} />
            )}
          </g>
        );
      })}
    </svg>
  );
}

export function MapKey() {
  const { t } = useTranslation();
  return (
    <ul className="map-key hint">
      {keyed.map((type) => (
        <li key={type}>
          <svg viewBox="-0.4 -0.4 0.8 0.8" aria-hidden>
            <TileMark type={type} />
          </svg>
          {t(`tile.${type}`)}
        </li>
      ))}
    </ul>
  );
}
