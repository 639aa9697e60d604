import type { TileId } from "../../api/protocol.ts";
import { crewStyle } from "../../ui/crews.ts";
import { PowerPicture } from "../../ui/Power.tsx";
import { useStage, variables } from "../data/room.ts";
import type { Point } from "./markers.ts";

/** The coins and snares on the board, each in the colour of the piece that it waits for. */
export function Drops() {
  const { view } = useStage();
  const drops = view.drops ?? [];
  const largest = Math.max(...drops.map(({ amount }) => amount));
  return drops.map((drop) => {
    const { power, target, tile, amount } = drop;
    const here = drops.filter((other) => other.tile === tile);
    const style = variables({
      across: here.indexOf(drop) - (here.length - 1) / 2,
      heap: amount / largest,
    });
    return (
      <div key={`${power} ${target} ${tile}`} className="drop" data-on={tile} style={style}>
        <PowerPicture
          power={power}
          size="1em"
          colour={target === view.boss?.id ? "lilac" : crewStyle(target).colour}
        />
      </div>
    );
  });
}

/** Tells everything in a layer that lies on a tile, or flies to one, where that is in pixels. */
export function pinToTiles(layer: HTMLElement | null, pointOf: (tile: TileId) => Point): void {
  for (const each of layer?.querySelectorAll<HTMLElement>("[data-on]") ?? []) {
    const { x, y } = pointOf(Number(each.dataset.on));
    each.style.setProperty("--tile", `${Math.round(x)}px, ${Math.round(y)}px`);
  }
}
