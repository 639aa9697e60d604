import { Suspense, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../api/address.ts";
import type { Welcome } from "../api/protocol.ts";
import type { RoomSocket } from "../api/roomSocket.ts";
import { useRoom } from "../api/useRoom.ts";
import { lazyIsle } from "../isles/lazy.ts";
import { Show } from "../scene/show/show.ts";
import { BoardView } from "./board/BoardView.tsx";
import { Controls } from "./controls/Controls.tsx";
import { OrdersContext, useRoomOrders } from "./data/orders.ts";
import { RoomContext } from "./data/room.ts";
import { dressing } from "./frame/backgrounds.ts";
import { Narrator } from "./frame/Narrator.tsx";
import { Curtain, Notice } from "./frame/Notice.tsx";
import { TopBar } from "./frame/TopBar.tsx";
import { useWakeLock } from "./frame/useWakeLock.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { Opening } from "./opening/Opening.tsx";
import { hasClassPanel, Play } from "./play/Play.tsx";
import { Podium } from "./podium/Podium.tsx";

const Interlude = lazyIsle(() => import("./interlude/Interlude.tsx"));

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
  socket: RoomSocket;
  welcome: Welcome;
  token: string;
  online: boolean;
}

function Performance({ socket, welcome, token, online }: Props) {
  const show = useMemo(() => new Show(socket), [socket]);
  const moment = useSyncExternalStore(show.subscribe, () => show.moment);
  const orders = useRoomOrders(welcome.code);
  const [blank, setBlank] = useState(false);
  useWakeLock(moment?.view.status !== "ended");
  if (!welcome.stage || !moment) return <Connecting />;
  const { status, paused, introduction, isle, lastBreak, quiz, recap, led, honours } = moment.view;
  const discussing = Boolean(quiz ?? recap?.length);
  return (
    <RoomContext value={{ ...welcome, ...welcome.stage, moment, view: moment.view }}>
      <OrdersContext value={orders}>
        <main
          className="stage"
          data-status={status}
          data-led={Boolean(led && (quiz ?? led.stand))}
          {...dressing(welcome.stage.backgrounds)}
        >
          <div
            className="scenery"
            inert={blank}
            data-opening={Boolean(introduction)}
            data-break={Boolean(isle)}
            data-class-panel={hasClassPanel(moment)}
            data-honours={status === "ended" && Boolean(honours?.length)}
          >
            <BoardView show={show} />
            <TopBar />
            {status === "lobby" && (introduction ? <Opening timer={introduction} /> : <Lobby />)}
            {status === "playing" && !isle && <Play />}
            <Suspense>{lastBreak && <Interlude token={token} />}</Suspense>
            {status === "ended" && <Podium />}
            <Narrator />
            {!online && <Notice topic="offline" />}
            {online && paused && status !== "ended" && <Notice topic={paused} aside={discussing} />}
          </div>
          {blank && <Curtain lift={() => setBlank(false)} />}
          <Controls blank={blank} onBlank={setBlank} />
        </main>
      </OrdersContext>
    </RoomContext>
  );
}

export function Stage({ first, token }: { first: string; token: string }) {
  const [code, setCode] = useState(first);
  const { socket, welcome, online, turnedAway, nextRoom } = useRoom(code, "stage", token);
  // The teacher's own projector goes on to the next class, with no reload to end full screen.
  const follows = welcome?.stage?.canControl ? nextRoom : undefined;
  useEffect(() => {
    if (!follows) return;
    history.replaceState(null, "", at(`/stage/${follows}`) + location.search);
    setCode(follows);
  }, [follows]);
  if (turnedAway || !code) {
    return (
      <main className="stage">
        <Notice topic={turnedAway?.cause ?? "not-found"} page />
      </main>
    );
  }
  if (!welcome) return <Connecting />;
  return (
    <Performance
      key={welcome.code}
      socket={socket}
      welcome={welcome}
      token={token}
      online={online}
    />
  );
}
