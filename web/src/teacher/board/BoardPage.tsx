import { Check, Download, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Scenery } from "../../api/protocol.ts";
import { mapColours } from "../../ui/crews.ts";
import { rewordName } from "../../ui/server/reword.ts";
import { useLesson } from "../data/useLesson.ts";
import { Field } from "../parts/Field.tsx";
import { SidePage } from "../parts/SidePage.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { Canvas, type Tool } from "./Canvas.tsx";
import { Findings } from "./Findings.tsx";
import { fileOf } from "./plan.ts";
import { Tools } from "./Tools.tsx";
import { useDrawing } from "./useDrawing.ts";
import { useVerdict } from "./useVerdict.ts";

export function BoardPage() {
  const { t } = useTranslation("library");
  const complain = useComplain();
  const { boards, config } = useLesson();
  const { plan, homes, change, canUndo, undo, startFrom, save } = useDrawing();
  const [tool, setTool] = useState<Tool>("path");
  const verdict = useVerdict(fileOf({ name: "", tiles: plan.tiles }));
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
      <Tools tool={tool} choose={setTool} />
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
            <button type="button" className="button" disabled={!canUndo} onClick={undo}>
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
