import { type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Direction, Spot, TileType } from "../../api/protocol.ts";
import { Drawing } from "./Drawing.tsx";
import {
  beside,
  erased,
  isAt,
  linked,
  type Plan,
  painted,
  stepsBetween,
  tileAt,
  unlinked,
} from "./plan.ts";

export type Tool = "path" | "unlink" | "erase" | TileType;

const arrows: Record<string, Direction> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

interface Props {
  plan: Plan;
  tool: Tool;
  faulty: Spot[];
  /** `fresh` is true at the start of each stroke, which is what an undo takes back. */
  change: (how: (plan: Plan) => Plan, fresh: boolean) => void;
}

function touched(plan: Plan, spot: Spot, tool: Tool): Plan {
  if (tool === "erase") return erased(plan, spot);
  if (tool === "unlink" || (tool === "path" && tileAt(plan, spot))) return plan;
  return painted(plan, spot, tool === "path" ? "normal" : tool);
}

function stepped(plan: Plan, from: Spot, way: Direction, tool: Tool): Plan {
  if (tool === "path") return linked(plan, from, way);
  return tool === "unlink" ? unlinked(plan, from, way) : touched(plan, beside(from, way), tool);
}

/** The grid that a board is drawn on, by pointer or by keyboard. */
export function Canvas({ plan, tool, faulty, change }: Props) {
  const { t } = useTranslation("library");
  const [cursor, setCursor] = useState<Spot>({ x: 1, z: 1 });
  const dragged = useRef<Spot>(undefined);
  // The grid grows with the board, but not under a pointer.
  const size = useRef({ x: 0, z: 0 });
  if (!dragged.current) {
    const reach = (axis: "x" | "z", least: number) =>
      Math.max(least, ...plan.tiles.map((tile) => tile[axis] + 2));
    size.current = { x: reach("x", 16), z: reach("z", 11) };
  }
  const { x: width, z: height } = size.current;
  const inside = ({ x, z }: Spot) => ({
    x: Math.max(0, Math.min(x, width - 1)),
    z: Math.max(0, Math.min(z, height - 1)),
  });
  const spotOf = ({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    return inside({ x: Math.round(x), z: Math.round(-y) });
  };
  const down = (event: PointerEvent<SVGSVGElement>) => {
    const spot = spotOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    dragged.current = spot;
    setCursor(spot);
    change((before) => touched(before, spot, tool), true);
  };
  const drag = (event: PointerEvent<SVGSVGElement>) => {
    for (const way of dragged.current ? stepsBetween(dragged.current, spotOf(event)) : []) {
      const from = dragged.current ?? cursor;
      change((before) => stepped(before, from, way, tool), false);
      dragged.current = beside(from, way);
      setCursor(dragged.current);
    }
  };
  const up = () => {
    dragged.current = undefined;
    setCursor({ ...cursor });
  };
  const press = (event: KeyboardEvent) => {
    const way = arrows[event.key];
    if (way) {
      const next = inside(beside(cursor, way));
      if (event.shiftKey && !isAt(next, cursor))
        change((before) => stepped(before, cursor, way, tool), true);
      setCursor(next);
    } else if (event.key === " " || event.key === "Enter") {
      change((before) => touched(before, cursor, tool), true);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      change((before) => erased(before, cursor), true);
    } else return;
    event.preventDefault();
  };

  const here = tileAt(plan, cursor);
  const ways = here?.connections.map((way) => t(`board.way.${way}`)).join(", ");
  return (
    <div className="stack">
      <svg
        className="board-canvas"
        viewBox={`-0.5 ${0.5 - height} ${width} ${height}`}
        role="application"
        aria-label={t("board.canvas")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It is drawn on with the arrow keys.
        tabIndex={0}
        onPointerDown={down}
        onPointerMove={drag}
        onLostPointerCapture={up}
        onKeyDown={press}
      >
        <Drawing {...{ plan, faulty, width, height }} />
        <rect
          className="cursor"
          x={cursor.x - 0.48}
          y={-cursor.z - 0.48}
          width="0.96"
          height="0.96"
          rx="0.2"
        />
      </svg>
      <p className="hint" aria-live="polite">
        {t("board.at", { ...cursor, tile: here ? t(`common:tile.${here.type}`) : t("board.sea") })}
        {ways && ` ${t("board.leads", { ways })}`}
      </p>
    </div>
  );
}
