import { Suspense, useMemo, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import type { Connection } from "../api/connection.ts";
import type { Welcome } from "../api/protocol.ts";
import { useRoom } from "../api/useRoom.ts";
import { lazyIsle } from "../isles/lazy.ts";
import { Show } from "../scene/show.ts";
import { BoardView } from "./BoardView.tsx";
import { dressing } from "./backgrounds.ts";
import { Controls } from "./Controls.tsx";
import { Lobby } from "./Lobby.tsx";
import { Narrator } from "./Narrator.tsx";
import { Curtain, Notice } from "./Notice.tsx";
import { Opening } from "./Opening.tsx";
import { OrdersContext, useRoomOrders } from "./orders.ts";
import { Play } from "./Play.tsx";
import { Podium } from "./Podium.tsx";
import { RoomContext } from "./room.ts";
import { TopBar } from "./TopBar.tsx";

const Interlude = lazyIsle(() => import("./Interlude.tsx"));

function Connecting() {
  const { t } = useTranslation("stage");
  return (
    <main className="stage">
      <p className="connecting" role="status">
        {t("notice.connecting")}
      </p>
    </main>
  );
}

interface Props {
  connection: Connection;
  welcome: Welcome;
  token: string;
  online: boolean;
}

function Performance({ connection, welcome, token, online }: Props) {
  const show = useMemo(() => new Show(connection), [connection]);
  const moment = useSyncExternalStore(show.subscribe, () => show.moment);
  const orders = useRoomOrders(welcome.code);
  const [blank, setBlank] = useState(false);
  if (!welcome.stage || !moment) return <Connecting />;
  const { status, paused, introduction, isle, lastBreak } = moment.view;
  return (
    <RoomContext value={{ ...welcome, ...welcome.stage, moment, view: moment.view }}>
      <OrdersContext value={orders}>
        <main className="stage" data-status={status} {...dressing(welcome.stage.backgrounds)}>
          <div className="scenery" inert={blank} data-opening={Boolean(introduction)}>
            <BoardView show={show} />
            <TopBar />
            {status === "lobby" && (introduction ? <Opening timer={introduction} /> : <Lobby />)}
            {status === "playing" && !isle && <Play />}
            <Suspense>{lastBreak && <Interlude token={token} />}</Suspense>
            {status === "ended" && <Podium />}
            <Narrator />
            {!online && <Notice topic="offline" />}
            {online && paused && status !== "ended" && <Notice topic={paused} />}
          </div>
          {blank && <Curtain />}
          <Controls blank={blank} onBlank={setBlank} />
        </main>
      </OrdersContext>
    </RoomContext>
  );
}

export function Stage({ code, token }: { code: string; token: string }) {
  const { connection, welcome, online, turnedAway } = useRoom(code, "stage", token);
  if (turnedAway || !code) {
    return (
      <main className="stage">
        <Notice topic={turnedAway?.cause ?? "not-found"} page />
      </main>
    );
  }
  if (!welcome) return <Connecting />;
  return <Performance connection={connection} welcome={welcome} token={token} online={online} />;
}
