import { Bell, Pause, Play, Presentation, SkipForward } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Received } from "../../api/connection.ts";
import { api } from "../../api/http.ts";
import type { RoomDetails, Timer, View } from "../../api/protocol.ts";
import { useCountdown } from "../../ui/useCountdown.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import { explain } from "../parts/Failure.tsx";
import { useToast } from "../parts/Toaster.tsx";
import { EndButton } from "./EndButton.tsx";

type Order = "start" | "pause" | "resume" | "skip" | "end";

/** Runs the game. Whatever the teacher should do next is the one bright button. */
export function Controls({ details, update }: { details: RoomDetails; update: Received }) {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const [stageOpened, setStageOpened] = useState(false);
  const { code, stageUrl } = details;
  const { view, receivedAt } = update;
  const order = (what: Order) =>
    api("POST", `/rooms/${code}/${what}`).catch((error) =>
      toast({ text: explain(error), bad: true }),
    );
  const inLobby = view.status === "lobby";
  const pupils = view.crews.reduce((sum, { size }) => sum + size, 0);
  const stageFirst = inLobby && !stageOpened && pupils === 0;
  const stage = (
    <a
      className={stageFirst ? "button primary" : "button"}
      href={`/stage/${code}`}
      target="_blank"
      rel="noreferrer"
      onClick={() => setStageOpened(true)}
    >
      <Presentation />
      {t("controls.stage")}
    </a>
  );
  return (
    <section
      className={view.paused ? "panel controls paused" : "panel controls"}
      aria-label={t("controls.label")}
    >
      {inLobby ? (
        <ol className="to-do">
          <li>
            <p>{t("controls.stageHint")}</p>
            {stage}
          </li>
          <li>
            <p aria-live="polite">{t("controls.joined", { count: pupils })}</p>
            <button
              type="button"
              className={stageFirst ? "button" : "button primary"}
              onClick={() => order("start")}
            >
              <Play fill="currentColor" />
              {t("controls.start")}
            </button>
          </li>
        </ol>
      ) : (
        <div className="stack">
          <div className="spread">
            <h2>{view.round ? t("controls.round", { round: view.round }) : t("controls.begun")}</h2>
            {view.bell && <BellTime bell={view.bell} at={receivedAt} running={!view.paused} />}
          </div>
          <p className="now">
            {view.paused ? t(`controls.paused.${view.paused}`) : <Now view={view} />}
          </p>
          <div className="actions">
            <button
              type="button"
              className={view.paused ? "button primary" : "button"}
              onClick={() => order(view.paused ? "resume" : "pause")}
            >
              {view.paused ? <Play fill="currentColor" /> : <Pause fill="currentColor" />}
              {t(view.paused ? "controls.resume" : "controls.pause")}
            </button>
            <button
              type="button"
              className="button"
              title={t("controls.skipHint")}
              disabled={Boolean(view.paused)}
              onClick={() => order("skip")}
            >
              <SkipForward className="mirrored" />
              {t("controls.skip")}
            </button>
            {stage}
            <EndButton end={() => order("end")} />
          </div>
        </div>
      )}
      <Disclosure summary={t("controls.elsewhere")}>
        <p>{t("controls.elsewhereHint")}</p>
        <input
          readOnly
          dir="ltr"
          value={stageUrl}
          aria-label={t("controls.stageLink")}
          onFocus={(event) => event.target.select()}
        />
      </Disclosure>
    </section>
  );
}

function Now({ view: { quiz, ballot, turn, boss, phase } }: { view: View }) {
  const { t } = useTranslation("teacher");
  const nameOf = usePieceName(boss?.id);
  if (quiz?.step === "open") {
    const total = (field: "answers" | "expected") =>
      quiz.entrants.reduce((sum, entrant) => sum + entrant[field], 0);
    return t("now.open", { answers: total("answers"), expected: total("expected") });
  }
  if (quiz) return t(`now.${quiz.step}`);
  if (ballot) return t("now.choosing", { who: nameOf(ballot.crew) });
  if (turn === undefined || phase === "round-start") return t("now.between");
  return t("now.turn", { who: nameOf(turn) });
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
