import { Eraser, Route, Scissors } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { TileType } from "../../api/protocol.ts";
import { tileIcons } from "../../ui/icons.ts";
import { HomeMark, TileMark } from "../parts/BoardMap.tsx";
import { Cards } from "../parts/Cards.tsx";
import type { Tool } from "./Canvas.tsx";

const strokes = { path: Route, unlink: Scissors, erase: Eraser };
const tools = [...Object.keys(strokes), ...Object.keys(tileIcons)] as Tool[];

function isTile(tool: Tool): tool is TileType {
  return tool in tileIcons;
}

function ToolMark({ tool }: { tool: Tool }) {
  if (!isTile(tool)) {
    const Icon = strokes[tool];
    return <Icon />;
  }
  return (
    <svg viewBox="-0.55 -0.55 1.1 1.1" width="24" height="24" aria-hidden>
      {tool === "home" ? <HomeMark crew={0} /> : <TileMark type={tool} />}
    </svg>
  );
}

export function Tools({ tool, choose }: { tool: Tool; choose: (tool: Tool) => void }) {
  const { t } = useTranslation("library");
  return (
    <div className="board-tools">
      <Cards
        small
        hideLegend
        legend={t("board.tools")}
        value={tool}
        onChange={choose}
        cards={tools.map((value) => ({
          value,
          title: t(isTile(value) ? `common:tile.${value}` : `board.tool.${value}`),
          picture: <ToolMark tool={value} />,
        }))}
      />
    </div>
  );
}
