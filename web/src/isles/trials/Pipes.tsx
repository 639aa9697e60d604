import { DoorClosed, DoorOpen, Zap } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Panel } from "../frame/Panel.tsx";
import type { Game } from "./game.ts";
import { click } from "./sounds.ts";
import type { Energy } from "./types.ts";

const admireMs = 1300;
const bend = "M10 -1A10 11 0 0 0 21 10";

/** The temple's lock. */
export function Pipes({ game }: { game: Game }) {
  const { t } = useTranslation("trials");
  const { pipework } = game.props.loaded.atlas.level.temple;
  const { columns, sourceRow, doorRow, broken } = pipework;
  const [turns, setTurns] = useState(pipework.turns);
  const [{ lit, atDoor }, setEnergy] = useState<Energy>({ lit: [], atDoor: false });
  useEffect(() => setEnergy(game.tryPipes(turns)), [game, turns]);
  useEffect(() => {
    const timer = atDoor ? setTimeout(game.backOut, admireMs) : undefined;
    return () => clearTimeout(timer);
  }, [game, atDoor]);
  const turn = (place: number) => {
    if (atDoor) return;
    game.props.speaker.play(click);
    setTurns(turns.map((quarters, each) => quarters + Number(each === place)));
  };

  const pipes = [...turns.entries()].map(([place, quarters]) => {
    const [row, column] = [Math.floor(place / columns) + 1, (place % columns) + 1];
    const style = { gridRow: row, gridColumn: column + 1 };
    if (broken.includes(place)) return <i key={place} style={style} />;
    const isLit = lit.includes(place);
    const joins = t(`pipes.joins${quarters % 4}`);
    return (
      <button
        key={place}
        type="button"
        style={style}
        data-lit={isLit}
        aria-label={t(isLit ? "pipes.lit" : "pipes.pipe", { row, column, joins })}
        onClick={() => turn(place)}
      >
        <svg viewBox="0 0 20 20" style={{ transform: `rotate(${quarters * 90}deg)` }} aria-hidden>
          <path d={bend} />
          <path d={bend} />
          <path d={bend} />
        </svg>
      </button>
    );
  });
  const Door = atDoor ? DoorOpen : DoorClosed;
  return (
    <Panel title={t("pipes.heading")}>
      <p role="status">{t(atDoor ? "pipes.open" : "pipes.how")}</p>
      <div
        className="trials-pipes"
        dir="ltr"
        style={{ gridTemplateColumns: `auto repeat(${columns}, 1fr) auto` }}
      >
        <span data-lit style={{ gridRow: sourceRow + 1, gridColumn: 1 }}>
          <Zap role="img" aria-label={t("pipes.source", { row: sourceRow + 1 })} />
        </span>
        {pipes}
        <span data-lit={atDoor} style={{ gridRow: doorRow + 1, gridColumn: columns + 2 }}>
          <Door role="img" aria-label={t("pipes.door", { row: doorRow + 1 })} />
        </span>
      </div>
      <button type="button" className="button" onClick={game.backOut}>
        {t("isles:menu.back")}
      </button>
    </Panel>
  );
}
