import { Check, Download, Eraser, Route, Scissors, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Scenery, TileType } from "../../api/protocol.ts";
import { mapColours } from "../../ui/crews.ts";
import { tileIcons } from "../../ui/icons.ts";
import { rewordName } from "../../ui/server/reword.ts";
import { Store, useStore } from "../data/store.ts";
import { useLesson } from "../data/useLesson.ts";
import { HomeMark, TileMark } from "../parts/BoardMap.tsx";
import { Cards } from "../parts/Cards.tsx";
import { Field } from "../parts/Field.tsx";
import { SidePage } from "../parts/SidePage.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { Canvas, type Tool } from "./Canvas.tsx";
import { Findings } from "./Findings.tsx";
import { fileOf, homesOf, type Plan, planOf } from "./plan.ts";
import { useVerdict } from "./useVerdict.ts";

const drawing = new Store<{ plan?: Plan }>("quizisles.board", {});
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

export function BoardPage() {
  const { t } = useTranslation("library");
  const toast = useToast();
  const complain = useComplain();
  const navigate = useNavigate();
  const { boards, config, change: changeConfig, uploadBoard } = useLesson();
  const own = boards.find((each) => each.own)?.board;
  const blank: Plan = { name: t("board.untitled"), tiles: [] };
  const start = own ? planOf(own) : blank;
  const [{ plan = start }] = useStore(drawing);
  const [earlier, setEarlier] = useState<Plan[]>([]);
  const [tool, setTool] = useState<Tool>("path");
  const verdict = useVerdict(fileOf({ name: "", tiles: plan.tiles }));
  const homes = homesOf(plan).length;

  const change = (how: (before: Plan) => Plan, fresh = true) => {
    if (fresh) setEarlier([...earlier, plan]);
    drawing.change(({ plan: before = start }) => ({ plan: how(before) }));
  };
  const undo = () => {
    drawing.change({ plan: earlier.at(-1) });
    setEarlier(earlier.slice(0, -1));
  };
  const startFrom = (number: string) => {
    const chosen = boards.find((each) => `${each.number}` === number);
    change(({ name }) =>
      chosen ? { ...planOf(chosen.board), name: chosen.own ? chosen.board.name : name } : blank,
    );
  };
  const save = async () => {
    if (homes < config.numberOfPlayers) changeConfig({ numberOfPlayers: homes });
    await uploadBoard(new Blob([fileOf(plan)]));
    drawing.change({ plan: undefined });
    const bringBack =
      own &&
      (() =>
        uploadBoard(new Blob([fileOf(planOf(own))])).then(
          () => drawing.change({ plan }),
          complain,
        ));
    toast({
      text: t(own ? "board.replaced" : "board.saved", { name: plan.name, was: own?.name }),
      undo: bringBack,
    });
    await navigate("/teacher/lesson/settings");
  };
  const actions = (
    <>
      {homes > 1 && homes < config.numberOfPlayers && (
        <p className="hint">{t("board.fewerCrews", { count: homes })}</p>
      )}
      <a
        className="button"
        href={`data:application/json,${encodeURIComponent(fileOf(plan))}`}
        download={`${plan.name}.json`}
      >
        <Download />
        {t("board.download")}
      </a>
      <button
        type="button"
        className="button primary"
        disabled={verdict.faults?.length !== 0}
        onClick={() => save().catch(complain)}
      >
        <Check />
        {t("board.save")}
      </button>
    </>
  );
  return (
    <SidePage title={t("board.heading")} step="settings" actions={actions}>
      <div className="board-tools">
        <Cards
          small
          hideLegend
          legend={t("board.tools")}
          value={tool}
          onChange={setTool}
          cards={tools.map((value) => ({
            value,
            title: t(isTile(value) ? `common:tile.${value}` : `board.tool.${value}`),
            picture: <ToolMark tool={value} />,
          }))}
        />
      </div>
      <div className="board-desk">
        <Canvas
          plan={plan}
          tool={tool}
          faulty={verdict.faults?.flatMap(({ tile }) => tile ?? []) ?? []}
          change={change}
        />
        <div className="stack editor">
          <Field
            label={t("board.name")}
            value={plan.name}
            onChange={(name) => change((before) => ({ ...before, name }), false)}
          />
          <select
            aria-label={t("board.scenery.label")}
            value={plan.scenery}
            onChange={({ target }) =>
              change((before) => ({ ...before, scenery: target.value as Scenery }))
            }
          >
            {Object.keys(mapColours).map((scenery) => (
              <option key={scenery} value={scenery}>
                {t(`board.scenery.${scenery}`)}
              </option>
            ))}
          </select>
          <div className="with-button">
            <select
              aria-label={t("board.startFrom")}
              value=""
              onChange={({ target }) => startFrom(target.value)}
            >
              <option value="" disabled>
                {t("board.startFrom")}
              </option>
              <option value="blank">{t("board.blank")}</option>
              {boards.map(({ number, own, board }) => (
                <option key={number} value={number}>
                  {rewordName(board.name, own)}
                </option>
              ))}
            </select>
            <button type="button" className="button" disabled={earlier.length === 0} onClick={undo}>
              <Undo2 className="mirrored" />
              {t("teacher:undo")}
            </button>
          </div>
          <section className="panel stack" aria-live="polite" aria-label={t("board.findings")}>
            {plan.tiles.length > 0 ? <Findings verdict={verdict} /> : <p>{t("board.begin")}</p>}
          </section>
          <p className="hint keys">{t("board.keys")}</p>
        </div>
      </div>
    </SidePage>
  );
}
