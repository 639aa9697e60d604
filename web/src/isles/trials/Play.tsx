import { ChevronsUp, MoveUpRight } from "lucide-react";
import { useEffect, useReducer, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { IsleProps } from "../frame/isle.ts";
import { Panel } from "../frame/Panel.tsx";
import { openScreen } from "../frame/screen.ts";
import { WalkControls } from "../walk/WalkControls.tsx";
import { Game } from "./game.ts";
import { Hud } from "./Hud.tsx";
import { Initials } from "./Initials.tsx";
import type { Islands } from "./load.ts";
import { Pipes } from "./Pipes.tsx";
import "./trials.css";

const hudMs = 70;

export function Play(props: IsleProps<Islands>) {
  const { t } = useTranslation("trials");
  const holder = useRef<HTMLDivElement>(null);
  const veil = useRef<HTMLDivElement>(null);
  const [first] = useState(props);
  const [game, setGame] = useState<Game | "no-webgl">();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const screen = openScreen(holder.current as HTMLElement, (shot) => {
      made.picture.draw(shot, made, made.ticker.catchUp());
      veil.current?.style.setProperty("opacity", `${made.view.veil}`);
    });
    if (!screen) return setGame("no-webgl");
    const made = new Game(first);
    const timer = setInterval(redraw, hudMs);
    setGame(made);
    return () => {
      clearInterval(timer);
      made.stop();
      screen.close();
    };
  }, [first]);

  if (game === "no-webgl") {
    return (
      <Panel title={t("noWebgl")}>
        <p>{t(props.round ? "isles:break.free" : "otherIsles")}</p>
        {!props.round && (
          <button type="button" className="button go" onClick={props.finish}>
            {t("isles:menu.back")}
          </button>
        )}
      </Panel>
    );
  }
  if (game) {
    game.props = props;
    game.ticker.paused = props.paused;
  }
  const phase = game?.view.phase;
  return (
    <div ref={holder} className="trials" data-phase={phase}>
      <div ref={veil} className="trials-veil" />
      {game && (
        <WalkControls
          input={props.input}
          leftHanded={props.settings.leftHanded}
          drag={game.picture.camera.drag}
          buttons={[
            { button: "primary", label: t("controls.jump.what"), icon: <ChevronsUp /> },
            { button: "secondary", label: t("controls.vault.what"), icon: <MoveUpRight /> },
          ]}
        />
      )}
      {game && <Hud game={game} />}
      {game && phase === "naming" && <Initials game={game} />}
      {game && phase === "unlocking" && <Pipes game={game} />}
    </div>
  );
}
