import { FastForward, Timer, Waves } from "lucide-react";
import { useCallback, useEffect, useReducer, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Town } from "../../../api/protocol.ts";
import { type Play, tone, whoosh } from "../../../sound/voices.ts";
import type { IsleProps } from "../../frame/isle.ts";
import { Ticker } from "../../frame/ticker.ts";
import type { Tool } from "../../wire.ts";
import type { Loaded } from "../load.ts";
import { openDiorama } from "./diorama.ts";
import { openFlatMap } from "./flat.ts";
import { followPointer, followStick } from "./hands.ts";
import { Meters } from "./Meters.tsx";
import { Toolbar } from "./Toolbar.tsx";
import type { Tide } from "./tide.ts";

const toolSounds: Record<Tool, Play> = {
  dam: tone({ pitch: 52, slide: 43, length: 0.09, level: 0.4 }),
  mangrove: tone({ pitch: 69, slide: 81, length: 0.09, level: 0.2 }),
  forest: tone({ pitch: 64, slide: 76, length: 0.09, level: 0.2, wave: "triangle" }),
  raise: whoosh(300, 900, 0.12),
  lower: whoosh(900, 300, 0.12),
  concrete: whoosh(1800, 1200, 0.1, 0.3),
};
const soundGapMs = 70;
const stepsPerRender = 3;

/** The line that says what to do next. */
function adviceOf(tide: Tide, isBroke: boolean): string {
  if (isBroke) return "advice.broke";
  if (tide.dabs.length === 0 && tide.tool === "dam") return "advice.first";
  if (tide.forecast.gaps.length === 0) return "advice.closed";
  return `does.${tide.tool}`;
}

interface Props extends IsleProps<Loaded> {
  tide: Tide;
  onEnd(town: Town): void;
}

/** The sea rises, and the pupil paints the land. */
export function Shaping({ tide, input, speaker, paused, onEnd }: Props) {
  const { t } = useTranslation("flood");
  const holder = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [, render] = useReducer((count: number) => count + 1, 0);
  const isBroke = useRef(false);
  const latest = useRef(onEnd);
  latest.current = onEnd;

  useEffect(() => {
    const [whole, free] = [holder.current as HTMLElement, frame.current as HTMLElement];
    const surface = openDiorama(tide, whole, free) ?? openFlatMap(tide, free);
    const stop = followPointer(tide, surface, whole);
    return () => {
      stop();
      surface.close();
    };
  }, [tide]);

  useEffect(() => {
    if (paused) return tide.point(undefined, false);
    const steer = followStick(tide, input);
    let steps = 0;
    const ticker = new Ticker(tide.stepMs, () => {
      steer();
      tide.step();
      if (++steps % stepsPerRender === 0) render();
    });
    return () => ticker.stop();
  }, [tide, input, paused]);

  useEffect(() => {
    let heardAt = 0;
    tide.onDab = (result) => {
      if (result === "too-dear" && !isBroke.current) speaker.play("lose");
      if (result !== "no-change") isBroke.current = result === "too-dear";
      if (result !== "done" || performance.now() - heardAt < soundGapMs) return;
      heardAt = performance.now();
      speaker.play(toolSounds[tide.tool]);
    };
    speaker.follow("prowl");
    return () => speaker.follow(undefined);
  }, [tide, speaker]);

  const { over } = tide;
  useEffect(() => {
    if (!over) return;
    const town = tide.engine.flood_town();
    speaker.follow(undefined);
    speaker.play(town.future === "underwater" ? "dizzy" : "trophy");
    latest.current(town);
  }, [over, tide, speaker]);

  const hurry = useCallback(() => {
    tide.hurried = !tide.hurried;
    render();
  }, [tide]);
  useEffect(() => input.onPress((button) => button === "action" && hurry()), [input, hurry]);
  const pick = useCallback(
    (tool: Tool) => {
      tide.tool = tool;
      isBroke.current = false;
      render();
    },
    [tide],
  );

  const seconds = Math.ceil(((tide.lastTick - tide.tick) * tide.stepMs) / 1000);
  return (
    <div ref={holder} className="flood-shaping" data-over={over} inert={over}>
      <div className="flood-clock">
        <p className="note row" role="timer">
          <Timer /> {t("seconds", { seconds })}
        </p>
        <p className="note row flood-level">
          <Waves /> <span className="visually-hidden">{t("sea")}</span>
          {t("metres", { metres: tide.shore.seaLevel })}
        </p>
        <button
          type="button"
          className="button"
          aria-label={t("hurry")}
          title={t("hurry")}
          aria-pressed={tide.hurried}
          onMouseDown={(event) => event.preventDefault()}
          onClick={hurry}
        >
          <FastForward className="mirrored" />
        </button>
      </div>
      <Meters tide={tide} />
      <div ref={frame} className="flood-frame" />
      <p className="note flood-advice" role="status">
        {t(adviceOf(tide, isBroke.current))}
      </p>
      <Toolbar {...{ tide, input, pick }} />
    </div>
  );
}
