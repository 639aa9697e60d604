import { Bell, BellPlus, Pause, Play, SkipForward, TimerReset } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { Timer } from "../../api/protocol.ts";
import type { Received } from "../../api/roomSocket.ts";
import { useCountdown } from "../../ui/useCountdown.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { CallBreak } from "../isles/CallBreak.tsx";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { StageButton } from "./StageLink.tsx";
import { isTimed, whatIsOn } from "./status.ts";

type Action = "pause" | "resume" | "skip" | "add-time" | "delay-bell" | "end";

interface Props {
  code: string;
  update: Received;
  oneScreen: boolean;
  voidButton: ReactNode;
}

/** Runs a game that has begun. Whatever the teacher should do next is the one bright button. */
export function Controls({ code, update: { view, receivedAt }, oneScreen, voidButton }: Props) {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const nameOf = usePieceName(view.boss?.id);
  const act = (action: Action, text?: string) =>
    api(`POST /rooms/{code}/${action}`, { code }).then(() => text && toast({ text }), complain);
  const { key, who, answers, expected } = whatIsOn(view);
  const led = Boolean(view.led && !view.isle);
  return (
    <div className="stack">
      <div className="spread">
        <h2>{view.round ? t("controls.round", { round: view.round }) : t("controls.begun")}</h2>
        {view.bell && (
          <div className="actions">
            <BellTime bell={view.bell} at={receivedAt} running={!view.paused} />
            <button
              type="button"
              className="button small"
              onClick={() => act("delay-bell", t("controls.bellDelayed"))}
            >
              <BellPlus />
              {t("controls.delayBell")}
            </button>
          </div>
        )}
      </div>
      {(!led || view.paused) && (
        <p className="now">
          {view.paused
            ? t(`controls.paused.${view.paused}`, { context: oneScreen ? "oneScreen" : undefined })
            : t(`now.${key}`, {
                answers,
                expected,
                isle: view.isle && t(`common:isle.${view.isle.isle}`),
                who: who === undefined ? "" : nameOf(who),
              })}
        </p>
      )}
      <div className="actions">
        <button
          type="button"
          className={view.paused ? "button primary" : "button"}
          onClick={() => act(view.paused ? "resume" : "pause")}
        >
          {view.paused ? <Play fill="currentColor" /> : <Pause fill="currentColor" />}
          {t(view.paused ? "controls.resume" : "controls.pause")}
        </button>
        {!led && (
          <button
            type="button"
            className="button"
            title={t("controls.skipHint")}
            disabled={Boolean(view.paused)}
            onClick={() => act("skip")}
          >
            <SkipForward className="mirrored" />
            {t("controls.skip")}
          </button>
        )}
        <button
          type="button"
          className="button"
          title={t("controls.addTimeHint")}
          disabled={!view.paused && !isTimed(view)}
          onClick={() => act("add-time", t("controls.timeAdded"))}
        >
          <TimerReset />
          {t("controls.addTime")}
        </button>
        {voidButton}
      </div>
      {!oneScreen && !view.led?.stand && <CallBreak code={code} called={view.calledBreak} />}
      <div className="actions">
        <StageButton code={code} primary={oneScreen && !view.paused} />
        <ConfirmButton
          heading={t("end.heading")}
          hint={t("end.hint")}
          cancel={t("end.cancel")}
          confirm={t("end.confirm")}
          act={() => act("end")}
        >
          {t("end.button")}
        </ConfirmButton>
      </div>
    </div>
  );
}

function BellTime({ bell, at, running }: { bell: Timer; at: number; running: boolean }) {
  const { t } = useTranslation("teacher");
  const seconds = useCountdown(bell, at, running);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <p className="chip" role="timer">
      <Bell />
      {t("controls.bell", { time })}
    </p>
  );
}
