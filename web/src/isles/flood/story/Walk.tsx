import { ArrowBigUp, ChevronRight, ChevronsUp, MessageCircle } from "lucide-react";
import { useEffect, useReducer, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Future } from "../../../api/protocol.ts";
import type { IsleProps } from "../../frame/isle.ts";
import { Panel } from "../../frame/Panel.tsx";
import { openScreen } from "../../frame/screen.ts";
import { prefersCalm } from "../../frame/settings.ts";
import { Ticker } from "../../frame/ticker.ts";
import { soundOf } from "../../walk/sounds.ts";
import { useDevice } from "../../walk/useDevice.ts";
import { WalkControls } from "../../walk/WalkControls.tsx";
import type { Loaded } from "../load.ts";
import type { Conversation, QuestLine } from "../types.ts";
import { Hearsay } from "./Hearsay.tsx";
import { SpeechBox } from "./SpeechBox.tsx";
import { Stroll } from "./stroll.ts";

const stepMs = 1000 / 60;
const stepsPerRender = 4;
const tunes = {
  underwater: "thinking",
  nature: "harbour",
  industrial: "prowl",
  floating: "voyage",
} as const;

interface Props extends IsleProps<Loaded> {
  future: Future;
  talks: Conversation[];
  onEnd(): void;
}

function QuestBanner({ line, bearing }: { line: QuestLine; bearing: number }) {
  const { t } = useTranslation("flood");
  return (
    <p className="note row flood-quest">
      <span className="flood-compass" style={{ transform: `rotate(${bearing}deg)` }}>
        <ArrowBigUp />
      </span>
      <span role="status">{t(`quest.${line.quest}`, { ...line })}</span>
      {line.quest === "portal" && <b>{t("metresAway", { metres: line.metres })}</b>}
    </p>
  );
}

function Strolling({ stroll, onBlind, ...props }: Props & { stroll: Stroll; onBlind(): void }) {
  const { t } = useTranslation("flood");
  const { input, speaker, settings, paused, future } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [, render] = useReducer((count: number) => count + 1, 0);
  const latest = useRef({ ...props, onBlind });
  latest.current = { ...props, onBlind };
  const device = useDevice(input);

  useEffect(() => {
    let steps = 0;
    const ticker = new Ticker(stepMs, () => {
      if (latest.current.paused) return;
      const before = stroll.view.body;
      stroll.step();
      const sound = soundOf(before, stroll.view.body);
      if (sound) speaker.play(sound);
      if (++steps % stepsPerRender === 0) render();
    });
    const screen = openScreen(holder.current as HTMLElement, (shot) =>
      stroll.draw(shot, ticker.catchUp(), latest.current.settings),
    );
    if (!screen) latest.current.onBlind();
    speaker.follow(tunes[future]);
    return () => {
      ticker.stop();
      screen?.close();
      speaker.follow(undefined);
    };
  }, [stroll, speaker, future]);

  const press = () => {
    const { met } = stroll.view;
    stroll.press();
    // Someone who asks for less motion gets each text whole.
    if (stroll.view.speech?.typed === 0 && prefersCalm()) stroll.press();
    if (stroll.view.speech) speaker.play("tick");
    if (stroll.view.met.length > met.length) speaker.play("right");
    render();
  };
  useEffect(() => input.onPress((button) => ["action", "primary"].includes(button) && press()));

  const { line, speech, withinEarshot, body, met } = stroll.view;
  useEffect(() => {
    if (line || paused) return;
    speaker.play("portal");
    latest.current.onEnd();
  }, [line, paused, speaker]);

  const pressing = {
    type: "button",
    onClick: press,
    onMouseDown: (event: { preventDefault(): void }) => event.preventDefault(),
  } as const;
  const jump = { button: "primary", label: t("jump"), icon: <ChevronsUp /> } as const;
  const isNear = withinEarshot !== undefined;
  return (
    <div ref={holder} className="flood-walk" data-future={future}>
      {!speech && (
        <WalkControls
          input={input}
          leftHanded={settings.leftHanded}
          drag={stroll.camera.drag}
          buttons={isNear ? [] : [jump]}
        />
      )}
      <div className="flood-fade" style={{ opacity: body.veil }} />
      {line && <QuestBanner line={line} bearing={stroll.bearing} />}
      {isNear && (
        <button {...pressing} className="button go flood-prompt">
          <MessageCircle /> {t(met.includes(withinEarshot) ? "listenAgain" : "talk")}
          {device !== "touch" && <kbd>{device === "pad" ? "A" : "E"}</kbd>}
        </button>
      )}
      {!isNear && !speech && met.length === 0 && (
        <p className="note flood-prompt flood-how">{t(`how.${device}`)}</p>
      )}
      <div className="flood-dialogue" aria-live="polite">
        {speech && (
          <SpeechBox frame={speech.frame} resident={speech.resident} typed={speech.typed}>
            <button {...pressing} className="button">
              {t(speech.last ? "goodbye" : "next")} <ChevronRight className="mirrored" />
            </button>
          </SpeechBox>
        )}
      </div>
    </div>
  );
}

/** A walk through one future, past its residents and out by its portal. */
export function Walk(props: Props) {
  const { t } = useTranslation("flood");
  const { loaded, future, talks, input, look, onEnd } = props;
  const [isBlind, setBlind] = useState(false);
  const { engine } = loaded;
  const { plan, movement, scenes } = loaded.walk as NonNullable<Loaded["walk"]>;
  const scene = scenes[future];
  const [stroll] = useState(() => {
    const setup = { name: future, plan, scene, conversations: talks, movement };
    return engine.flood_enter(setup) ?? new Stroll(engine, setup, input, look);
  });
  if (typeof stroll === "string") {
    return (
      <Panel title={t("refused")}>
        <p lang="en">{stroll}</p>
        <button type="button" className="button" onClick={onEnd}>
          {t("next")}
        </button>
      </Panel>
    );
  }
  if (isBlind) return <Hearsay {...{ future, talks, onEnd }} residents={scene.residents} />;
  return <Strolling {...props} stroll={stroll} onBlind={() => setBlind(true)} />;
}
