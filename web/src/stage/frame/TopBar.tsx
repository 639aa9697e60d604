import { Bell, Lock, Star } from "lucide-react";
import type { Timer } from "../../api/protocol.ts";
import { useCountdown } from "../../ui/useCountdown.ts";
import { headline } from "../data/headline.ts";
import { tint, useStage } from "../data/room.ts";
import { RoomCode } from "../lobby/Lobby.tsx";
import { Figure } from "../parts/Figure.tsx";
import { Emblem } from "../parts/Portrait.tsx";

function BellClock({ timer }: { timer: Timer }) {
  const { t, moment, view } = useStage();
  const seconds = useCountdown(timer, moment.receivedAt, !view.paused);
  return (
    <Figure name="bell" icon={Bell} label={t("bell")}>
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </Figure>
  );
}

export function TopBar() {
  const stage = useStage();
  const { t, view, moment, address, settings } = stage;
  const { text, piece } = headline(moment, stage);
  const playing = view.status === "playing";
  return (
    <header className="top-bar">
      {playing && (
        <div className="corner">
          <h1>{t("round", { round: Math.max(1, view.round) })}</h1>
          <p>
            {view.bell && <BellClock timer={view.bell} />}
            <Figure name="points" icon={Star} label={t("multiplier")}>
              {`×${view.multiplier}`}
            </Figure>
          </p>
        </div>
      )}
      <p
        className="status panel"
        role="status"
        style={piece === undefined ? {} : tint(piece, view)}
      >
        {piece !== undefined && <Emblem piece={piece} />}
        <span>{text}</span>
      </p>
      {playing && settings.oneScreen && <div className="corner" data-empty />}
      {playing && !settings.oneScreen && (
        <div className="corner join-corner">
          <RoomCode />
          {view.locked ? (
            <p>
              <span className="figure">
                <Lock aria-hidden /> {t("lobby.locked")}
              </span>
            </p>
          ) : (
            <p dir="ltr">{address}</p>
          )}
        </div>
      )}
    </header>
  );
}
