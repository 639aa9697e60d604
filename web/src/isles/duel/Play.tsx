import { Glasses } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Group } from "three";
import type { Look } from "../../api/protocol.ts";
import { useSocketState } from "../../api/socketClient.ts";
import type { IsleProps } from "../frame/isle.ts";
import { Panel } from "../frame/Panel.tsx";
import { openScreen } from "../frame/screen.ts";
import type { Seek } from "../wire.ts";
import { Bout, type DuelCalls, tickMs } from "./bout.ts";
import { keptCalling } from "./CallingPicker.tsx";
import { steer } from "./controls.ts";
import { ElementBadge } from "./ElementBadge.tsx";
import { elements } from "./elements.ts";
import { Grid } from "./Grid.tsx";
import { Hud } from "./Hud.tsx";
import { Lobby } from "./Lobby.tsx";
import { DuelScene } from "./scene.ts";
import { sorcery, soundOf } from "./sounds.ts";
import { type Standing, standingOf } from "./standing.ts";
import { type Drawing, useVr } from "./useVr.ts";
import { adviceOf, rivalName } from "./words.ts";

export interface Loaded {
  engine: DuelCalls;
  ground: Group;
}

/** Runs a bout, and draws the page again only when what it shows has changed. */
function useStanding(bout: Bout, { socket, input, speaker }: IsleProps<Loaded>) {
  const [standing, setStanding] = useState<Standing>();
  useEffect(() => {
    let shown = "";
    const timer = setInterval(() => {
      bout.update(performance.now());
      const next = standingOf(bout);
      const text = JSON.stringify([next, bout.aim]);
      if (text !== shown) setStanding(next);
      shown = text;
    }, tickMs);
    const stops = [
      () => clearInterval(timer),
      socket.hear((news) => news.type === "duel-news" && bout.receive(news, performance.now())),
      socket.hear(({ type }) => type === "no-duel" && bout.lose()),
      bout.hear((happening) => speaker.play(soundOf(happening))),
      steer(bout, input),
    ];
    return () => {
      for (const stop of stops) stop();
      bout.withdraw();
    };
  }, [bout, socket, input, speaker]);
  const { over, outcome, countdown } = standing ?? {};
  const won = over && outcome === "won";
  useEffect(() => speaker.follow(over === false ? sorcery : "harbour"), [speaker, over]);
  useEffect(() => void (won && speaker.play("trophy")), [speaker, won]);
  useEffect(() => void (countdown && speaker.play("tick")), [speaker, countdown]);
  return standing;
}

/** Draws a bout in 3D into `holder`, with its wall behind `grid`. Without WebGL there is no drawing. */
function useDrawing(loaded: Loaded, bout: Bout, look: Look) {
  const holder = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<Drawing>();
  useEffect(() => {
    const scene = new DuelScene(loaded.ground, bout, look);
    const screen = openScreen(holder.current as HTMLElement, (shot) => {
      bout.update(shot.now);
      if (grid.current) scene.draw(shot, grid.current.getBoundingClientRect());
    });
    const stopShowing = screen && bout.hear((happening) => scene.show(happening));
    setDrawing(screen && { screen, scene });
    return () => {
      stopShowing?.();
      void screen?.renderer.xr.getSession()?.end();
      screen?.close();
    };
  }, [loaded, bout, look]);
  return { holder, grid, drawing };
}

function Spells({ bout, standing }: { bout: Bout; standing: Standing }) {
  const { t } = useTranslation("duel");
  return (
    <div className="duel-spells" data-ready={standing.ready}>
      {elements.map((element, place) => (
        <button
          key={element}
          type="button"
          className="button"
          aria-pressed={element === standing.spell}
          onMouseDown={(event) => event.preventDefault()}
          onPointerDown={() => Object.assign(bout.aim, { element })}
          onClick={() => Object.assign(bout.aim, { element })}
        >
          <ElementBadge element={element} />
          {t(`spell.${element}`)} <kbd aria-hidden>{place + 1}</kbd>
        </button>
      ))}
    </div>
  );
}

export function Play(props: IsleProps<Loaded>) {
  const { t } = useTranslation("duel");
  const { loaded, socket, round, paused, setUnpausable } = props;
  const [look] = useState(props.look);
  const [bout] = useState(() => new Bout(loaded.engine, socket));
  const [last, setLast] = useState<Seek>();
  // In free play the server stops its clock only for a duel with a bot.
  const held = paused && Boolean(last?.bot);
  bout.paused = round ? paused : held;
  const standing = useStanding(bout, props);

  const { holder, grid, drawing } = useDrawing(loaded, bout, look);
  const vr = useVr(drawing, bout);

  // The server forgets a wish for a duel with the socket, so it is made again.
  const [wish, setWish] = useState<{ after?: number }>();
  const { online } = useSocketState(socket);
  const inBreak = Boolean(round);
  if (wish && standing && standing.id !== wish.after) setWish(undefined);
  const seeking = Boolean(wish);
  useEffect(() => {
    if (online && inBreak) socket.send({ type: "seek", calling: keptCalling() });
    if (online && seeking && last) socket.send(last);
  }, [socket, online, inBreak, seeking, last]);
  const playing = standing && !standing.over ? standing.id : undefined;
  useEffect(() => {
    if (online && !inBreak && playing) socket.send({ type: "hold", held });
  }, [socket, online, inBreak, playing, held]);
  const withClassmate = Boolean(playing) && !last?.bot;
  useEffect(() => setUnpausable?.(withClassmate), [setUnpausable, withClassmate]);
  const leave = () => {
    bout.withdraw();
    setWish(undefined);
  };
  const seek = (wanted: Seek) => {
    setWish({ after: bout.live?.news.id });
    setLast(wanted);
    bout.withdraw();
  };

  const button = (name: string, press: () => void, kind = "") => (
    <button type="button" className={`button ${kind}`} onClick={press}>
      {t(name)}
    </button>
  );
  const panel = () => {
    if (standing?.over) {
      return (
        <Panel key="over" title={t(`outcome.${standing.outcome}`)} className="duel-verdict">
          <p>
            {t("score", {
              own: standing.own.points,
              rival: rivalName(standing, t),
              other: standing.other.points,
            })}
          </p>
          {last && button("again", () => seek(last), "go")}
          {!inBreak && button("change", leave)}
        </Panel>
      );
    }
    if (standing) return null;
    if (!inBreak && !seeking) return <Lobby {...{ last, vr, seek }} />;
    return (
      <Panel key="waiting" title={t(round?.scored ? "finished" : "waiting")}>
        {!inBreak && button("isles:menu.back", leave)}
      </Panel>
    );
  };
  return (
    <div
      className="duel"
      ref={holder}
      data-flat={!drawing}
      data-against={standing?.other.powered && standing.other.calling}
    >
      {standing && <Hud standing={standing} />}
      <div className="duel-wall" ref={grid} inert={standing?.over}>
        {standing && <Grid bout={bout} standing={standing} />}
      </div>
      <p className="duel-advice" role="status">
        {standing && !standing.over && adviceOf(standing, t)}
      </p>
      {standing && !standing.over && <Spells bout={bout} standing={standing} />}
      {inBreak && vr.support === "yes" && !vr.worn && (
        <button type="button" className="button duel-vr" onClick={() => vr.wear()}>
          <Glasses /> {t("vr.play")}
        </button>
      )}
      {panel()}
    </div>
  );
}
