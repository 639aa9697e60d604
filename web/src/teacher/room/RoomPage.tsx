import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { ApiError } from "../../api/http.ts";
import type { RoomDetails, Welcome } from "../../api/protocol.ts";
import type { Received } from "../../api/roomSocket.ts";
import { useRoom } from "../../api/useRoom.ts";
import { isolate } from "../../ui/isolate.ts";
import { reword } from "../../ui/server/reword.ts";
import { Scores } from "../console/Scores.tsx";
import { formatDate } from "../data/format.ts";
import { useResource } from "../data/useResource.ts";
import { Notice, Pending } from "../parts/Failure.tsx";
import { Switch } from "../parts/Switch.tsx";
import { Title } from "../parts/Title.tsx";
import { Answers } from "../report/Answers.tsx";
import { LiveRoom } from "./LiveRoom.tsx";
import { NextClass } from "./NextClass.tsx";
import { Result } from "./Result.tsx";

export function RoomPage() {
  const { code = "" } = useParams();
  return <Loading key={code} code={code} />;
}

function Loading({ code }: { code: string }) {
  const { t } = useTranslation("teacher");
  const { data, error, reload } = useResource("GET /rooms/{code}", { code });
  if (data) return <Connecting details={data} />;
  if (error instanceof ApiError && error.status === 404) return <Gone />;
  return (
    <div className="stack">
      {Boolean(error) && <Title>{t("failure.heading")}</Title>}
      <Pending error={error} retry={reload} />
    </div>
  );
}

function Gone() {
  const { t } = useTranslation("teacher");
  return (
    <div className="stack">
      <Title>{t("live.gone")}</Title>
      <p>
        {t("live.goneHint")} <Link to="/teacher">{t("live.allGames")}</Link>
      </p>
    </div>
  );
}

function Connecting({ details }: { details: RoomDetails }) {
  const { t } = useTranslation("teacher");
  const { online, welcome, update, turnedAway } = useRoom(details.code, "stage", "");
  if (turnedAway?.cause === "not-found") return <Gone />;
  if (turnedAway) return <Notice bad>{t("failure.signedOut")}</Notice>;
  if (!welcome || !update) return <Pending error={undefined} retry={() => {}} />;
  return <Room details={details} online={online} welcome={welcome} update={update} />;
}

interface Props {
  details: RoomDetails;
  online: boolean;
  welcome: Welcome;
  update: Received;
}

function Room({ details, online, welcome: { title, settings, practice }, update }: Props) {
  const { t } = useTranslation("teacher");
  const { code, classId } = details;
  const { view } = update;
  const classes = useResource("GET /classes").data?.classes ?? [];
  // The laptop may be on the projector, so what is private waits to be asked for during a game,
  // and does not spring up when it ends.
  const [showPrivate, setShowPrivate] = useState(view.status === "ended");
  const privacySwitch = (
    <Switch label={t("live.private")} on={showPrivate} onChange={setShowPrivate} />
  );
  const status = view.paused && view.status === "playing" ? "paused" : view.status;
  const ownClass = classes.find(({ id }) => id === classId);
  const paceMayChange =
    status === "lobby" &&
    settings.pace === "automatic" &&
    !settings.oneScreen &&
    view.pace === "turns";
  const facts = [
    practice && t("live.practice"),
    ownClass && isolate(ownClass.name),
    view.ending && formatDate(details.openedAt, { dateStyle: "medium" }),
    t(`common:gameMode.${settings.gameMode}`),
    view.pace !== "led" && t("summary.quiz", { mode: t(`common:quizMode.${settings.quizMode}`) }),
    t(paceMayChange ? "live.paceSoFar" : `common:pace.${view.pace}`),
  ];
  return (
    <div className="page">
      <div className="room-title">
        <Title>{title}</Title>
        <span className={`status ${status} screen-only`} role="status">
          {t(`status.${status}`)}
        </span>
        <p className="hint grow">{facts.filter(Boolean).join(" · ")}</p>
        {!view.ending && privacySwitch}
      </div>
      {view.paused === "disk-full" && <Notice bad>{t("live.diskFull")}</Notice>}
      {!online && <Notice bad>{t("live.offline")}</Notice>}
      {details.noticePhrase && view.status === "lobby" && (
        <Notice>{reword(details.noticePhrase)}</Notice>
      )}
      {view.ending ? (
        <Result code={code} view={view} ending={view.ending} settings={settings}>
          {!practice && <NextClass code={code} classes={classes} />}
        </Result>
      ) : (
        <LiveRoom
          details={details}
          settings={settings}
          update={update}
          showPrivate={showPrivate}
          privacySwitch={privacySwitch}
        />
      )}
      {view.status !== "lobby" && (
        <Answers
          code={code}
          classId={classId}
          oneScreen={settings.oneScreen}
          live={view.status === "playing"}
          shown={showPrivate}
          show={setShowPrivate}
        />
      )}
      {view.ending && view.round > 0 && <Scores view={view} mode={settings.gameMode} />}
    </div>
  );
}
