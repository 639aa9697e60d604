import { Coins } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { Input } from "../../frame/input.ts";
import type { Tool } from "../../wire.ts";
import { toolIcons } from "../icons.ts";
import type { Tide } from "./tide.ts";

interface Props {
  tide: Tide;
  input: Input;
  pick(tool: Tool): void;
}

/** The budget and the tools. The shoulder buttons and the digits pick a tool too. */
export function Toolbar({ tide, input, pick }: Props) {
  const { t } = useTranslation("flood");
  const { brushes } = tide.setup.tuning;
  const { budget } = tide.shore;
  useEffect(() => {
    const pickAt = (place: number) => brushes[place] && pick(brushes[place].tool);
    const typed = ({ code }: KeyboardEvent) => pickAt(Number(code.replace("Digit", "")) - 1);
    addEventListener("keydown", typed);
    const stop = input.onPress((button) => {
      const place = brushes.findIndex(({ tool }) => tool === tide.tool);
      if (button === "next") pickAt((place + 1) % brushes.length);
      if (button === "previous") pickAt((place + brushes.length - 1) % brushes.length);
    });
    return () => {
      removeEventListener("keydown", typed);
      stop();
    };
  }, [brushes, input, pick, tide]);
  return (
    <div className="card flood-toolbar">
      <p className="flood-budget">
        <Coins />
        <span className="visually-hidden">{t("budget")}</span>
        <span className="flood-bar">
          <span style={{ inlineSize: `${(budget / tide.fullBudget) * 100}%` }} />
        </span>
        <b>{budget}</b>
      </p>
      <div className="flood-tools">
        {brushes.map(({ tool }) => {
          const Icon = toolIcons[tool];
          return (
            <button
              key={tool}
              type="button"
              className="button"
              data-tool={tool}
              aria-pressed={tool === tide.tool}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => pick(tool)}
            >
              <Icon />
              {t(`tool.${tool}`)}
            </button>
          );
        })}
      </div>
    </div>
  );
}
