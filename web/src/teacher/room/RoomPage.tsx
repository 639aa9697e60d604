import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { ApiError } from "../../api/http.ts";
import type { RoomDetails } from "../../api/protocol.ts";
import { useRoom } from "../../api/useRoom.ts";
import { Notice, Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { Answers } from "../report/Answers.tsx";
import { useResource } from "../useResource.ts";
import { Controls } from "./Controls.tsx";
import { Crews } from "./Crews.tsx";
import { Invitation } from "./Invitation.tsx";
import { Result } from "./Result.tsx";

export function RoomPage() {
  const { code = "" } = useParams();
  return <Loading key={code} code={code} />;
}

function Loading({ code }: { code: string }) {
  const { t } = useTranslation("teacher");
  const { data, error, reload } = useResource<RoomDetails>(`/rooms/${encodeURIComponent(code)}`);
  if (data) return <Room details={data} />;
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

function Room({ details }: { details: RoomDetails }) {
  const { t } = useTranslation("teacher");
  const { code } = details;
  const { online, welcome, update, turnedAway } = useRoom(code, "stage", "");
  if (turnedAway?.cause === "not-found") return <Gone />;
  if (turnedAway) return <Notice bad>{t("failure.signedOut")}</Notice>;
  if (!welcome || !update) return <Pending error={undefined} retry={() => {}} />;
  const { view } = update;
  const { settings } = welcome;
  const status = view.paused && view.status === "playing" ? "paused" : view.status;
  return (
    <div className="page">
      <div className="room-title">
        <Title>{welcome.title}</Title>
        <span className={`status ${status}`} role="status">
          {t(`status.${status}`)}
        </span>
        <p className="hint">
          {t(`common:gameMode.${settings.gameMode}`)} ·{" "}
          {t("summary.quiz", { mode: t(`common:quizMode.${settings.quizMode}`) })}
        </p>
      </div>
      {!online && <Notice bad>{t("live.offline")}</Notice>}
      {details.notice && view.status === "lobby" && <Notice>{details.notice}</Notice>}
      {view.ending ? (
        <Result code={code} view={view} ending={view.ending} settings={settings} />
      ) : (
        <div className="room-top">
          <Invitation details={details} />
          <Controls details={details} update={update} />
        </div>
      )}
      {view.status !== "ended" && <Crews view={view} settings={settings} />}
      {view.status !== "lobby" && <Answers code={code} live={view.status === "playing"} />}
      {view.status === "ended" && <Crews view={view} settings={settings} />}
    </div>
  );
}
