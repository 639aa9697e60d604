import {
  Flag,
  Footprints,
  Handshake,
  MessageCircleQuestion,
  Presentation,
  Swords,
  Timer,
  Users,
  WandSparkles,
  Zap,
} from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { rewordName } from "../../ui/server/reword.ts";
import { BackgroundsDoor } from "../ai/Doors.tsx";
import { gameModes, quizModes } from "../data/config.ts";
import { useLesson } from "../data/useLesson.ts";
import { paceOf } from "../data/ways.ts";
import { LessonBreaks } from "../isles/BreakNotes.tsx";
import { IsleSwitches } from "../isles/IsleSwitches.tsx";
import { BoardMap, MapKey } from "../parts/BoardMap.tsx";
import { Cards } from "../parts/Cards.tsx";
import { FilePicker } from "../parts/FilePicker.tsx";
import { Switch } from "../parts/Switch.tsx";
import { Filling } from "./Filling.tsx";

const gameCards = [
  { value: "FFA", Icon: Swords, colour: "coral" },
  { value: "TEAM", Icon: Flag, colour: "sun" },
  { value: "COOP", Icon: Handshake, colour: "lilac" },
] as const;

const quizCards = [
  { value: "NORMAL", Icon: MessageCircleQuestion, colour: "sea" },
  { value: "BUZZ", Icon: Zap, colour: "pink" },
  { value: "TIME_RUSH", Icon: Timer, colour: "orange" },
] as const;

const paceCards = [
  { value: "automatic", Icon: WandSparkles, colour: "grass", needsDevices: true },
  { value: "turns", Icon: Footprints, colour: "sand", needsDevices: false },
  { value: "together", Icon: Users, colour: "sky", needsDevices: true },
  { value: "led", Icon: Presentation, colour: "lilac", needsDevices: false },
] as const;

/** Who plays against whom, and how they are asked. */
export function Modes() {
  const { t } = useTranslation("teacher");
  const { config, change } = useLesson();
  const { oneScreen } = config;
  const pace = paceOf(config);
  return (
    <>
      <Cards
        legend={t("settings.gameMode")}
        value={config.teamMode}
        onChange={(teamMode) => change({ teamMode })}
        cards={gameCards.map(({ value, Icon, colour }) => ({
          value,
          title: t(`common:gameMode.${gameModes[value]}`),
          text: t(`settings.about.${gameModes[value]}`),
          picture: <Icon className="emblem" style={{ background: `var(--${colour})` }} />,
        }))}
      />
      <div className="paces">
        <Cards
          legend={t("settings.pace")}
          value={oneScreen ? pace : config.pace}
          onChange={(pace) => change({ pace })}
          cards={paceCards
            .filter(({ needsDevices }) => !(oneScreen && needsDevices))
            .map(({ value, Icon, colour }) => ({
              value,
              title: t(`common:pace.${value}`),
              text: t(`settings.about.${value}`),
              picture: <Icon className="emblem" style={{ background: `var(--${colour})` }} />,
            }))}
        />
      </div>
      {oneScreen && <p className="hint">{t("oneScreen.pace")}</p>}
      {pace !== "led" && (
        <Cards
          legend={t("settings.quizMode")}
          value={config.quizMode}
          onChange={(quizMode) => change({ quizMode })}
          cards={quizCards.map(({ value, Icon, colour }) => ({
            value,
            title: t(`common:quizMode.${quizModes[value]}`),
            text: t(`settings.about.${quizModes[value]}`),
            picture: <Icon className="emblem" style={{ background: `var(--${colour})` }} />,
          }))}
        />
      )}
    </>
  );
}

const secondsOffered = [5, 10, 15, 20, 30, 45, 60, 90, 120, 300];

function LedTiming() {
  const { t } = useTranslation("teacher");
  const { config, change } = useLesson();
  return (
    <>
      <div className="cards">
        <Duration
          label={t("settings.movesEvery")}
          hint={t("settings.movesEveryHint")}
          unit="everyQuestions"
          lengths={[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0]}
          value={config.movesEvery}
          onChange={(movesEvery) => change({ movesEvery })}
        />
        <Duration
          label={t("settings.timeLimit")}
          hint={t("settings.ledTimerHint")}
          unit="seconds"
          lengths={[0, ...secondsOffered]}
          value={config.ledTimer ? config.timeLimit : 0}
          onChange={(timeLimit) =>
            change(timeLimit ? { ledTimer: true, timeLimit } : { ledTimer: false })
          }
        />
      </div>
      <Filling />
    </>
  );
}

/** How long things take, and what else the game has. Only what its pace uses is shown. */
export function Timing() {
  const { t } = useTranslation("teacher");
  const { config, change } = useLesson();
  const pace = paceOf(config);
  if (pace === "led") return <LedTiming />;
  const canBeUntimed = config.quizMode === "NORMAL";
  return (
    <>
      <div className="cards">
        <Duration
          label={t("settings.timeLimit")}
          hint={t(canBeUntimed ? "settings.timeLimitHint" : "settings.timeLimitNeeded")}
          unit="seconds"
          lengths={[...secondsOffered, ...(canBeUntimed ? [0] : [])]}
          value={config.timeLimit}
          onChange={(timeLimit) => change({ timeLimit })}
        />
        <Duration
          label={t("settings.bell")}
          hint={t(config.minutes ? "settings.bellHint" : "settings.noBellHint")}
          unit="minutes"
          lengths={[5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90, 0]}
          value={config.minutes}
          onChange={(minutes) => change({ minutes })}
        />
      </div>
      <Filling />
      {pace === "together" && (
        <Switch
          label={t("settings.lastStand")}
          hint={t("settings.lastStandHint")}
          on={config.lastStand}
          onChange={(lastStand) => change({ lastStand })}
        />
      )}
      {!config.oneScreen && (
        <IsleSwitches
          legend={t("isles.breaks")}
          hint={t("isles.breaksHint")}
          on={config.breaks}
          onChange={(breaks) => change({ breaks })}
        />
      )}
      <LessonBreaks />
    </>
  );
}

/** What the class sees on the projector. */
export function Looks() {
  const { t } = useTranslation("teacher");
  const { config, boards, change, uploadBoard } = useLesson();
  const hasBoard = config.pace !== "led" || config.movesEvery > 0;
  return (
    <>
      {config.pace !== "led" && (
        <Switch
          label={t("settings.explain")}
          hint={t("settings.explainHint")}
          on={config.explain}
          onChange={(explain) => change({ explain })}
        />
      )}
      {hasBoard && (
        <>
          <div className="boards stack">
            <Cards
              legend={t("settings.board")}
              value={config.boardNumber}
              onChange={(boardNumber) => change({ boardNumber })}
              cards={boards.map(({ number, own, board }) => ({
                value: number,
                title: rewordName(board.name, own),
                text: t(own ? "settings.ownBoard" : "settings.tiles", {
                  count: board.tiles.length,
                }),
                picture: <BoardMap board={board} crews={config.numberOfPlayers} />,
              }))}
            />
            <MapKey />
          </div>
          <FilePicker
            label={t("settings.upload")}
            accept=".json,application/json"
            upload={uploadBoard}
          >
            {t("settings.drop")} <Link to="board">{t("library:board.door")}</Link>
          </FilePicker>
        </>
      )}
      <BackgroundsDoor />
    </>
  );
}

interface DurationProps {
  label: string;
  hint: string;
  unit: "seconds" | "minutes" | "everyQuestions";
  /** 0 stands for no limit, or for never. */
  lengths: number[];
  value: number;
  onChange: (value: number) => void;
}

function Duration({ label, hint, unit, lengths, value, onChange }: DurationProps) {
  const { t } = useTranslation("teacher");
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(Number(event.target.value))}
        aria-describedby={`${id}-hint`}
      >
        {(lengths.includes(value) ? lengths : [value, ...lengths]).map((count) => (
          <option key={count} value={count}>
            {t(`settings.${unit}`, { count })}
          </option>
        ))}
      </select>
      <p id={`${id}-hint`} className="hint">
        {hint}
      </p>
    </div>
  );
}
