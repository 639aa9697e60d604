import { useMemo, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { useRoom } from "../api/useRoom.ts";
import { BoardView } from "./BoardView.tsx";
import { Controls } from "./Controls.tsx";
import { Lobby } from "./Lobby.tsx";
import { Notice } from "./Notice.tsx";
import { Play } from "./Play.tsx";
import { Podium } from "./Podium.tsx";
import { RoomContext } from "./room.ts";
import { Show } from "./show.ts";
import { TopBar } from "./TopBar.tsx";

export function Stage({ code, token }: { code: string; token: string }) {
  const { t } = useTranslation("stage");
  const { connection, welcome, online, turnedAway } = useRoom(code, "stage", token);
  const show = useMemo(() => new Show(connection), [connection]);
  const moment = useSyncExternalStore(show.subscribe, () => show.moment);

  if (turnedAway || !welcome?.stage || !moment) {
    return (
      <main className="stage">
        {turnedAway || !code ? (
          <Notice topic={turnedAway?.cause ?? "not-found"} page />
        ) : (
          <p className="connecting" role="status">
            {t("notice.connecting")}
          </p>
        )}
      </main>
    );
  }
  const { status, paused } = moment.view;
  return (
    <RoomContext value={{ ...welcome, ...welcome.stage, moment, view: moment.view }}>
      <main className="stage" data-status={status}>
        {status !== "ended" && <BoardView show={show} />}
        <TopBar />
        {status === "lobby" && <Lobby />}
        {status === "playing" && <Play />}
        {status === "ended" && <Podium />}
        {!online && <Notice topic="offline" />}
        {online && paused && status === "playing" && <Notice topic={paused} />}
        <Controls />
      </main>
    </RoomContext>
  );
}
