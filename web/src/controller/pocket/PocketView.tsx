import { RotateCcw, RotateCw, Scan, X } from "lucide-react";
import { useCallback, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Welcome } from "../../api/protocol.ts";
import type { RoomSocket } from "../../api/roomSocket.ts";
import type { Placement } from "../../scene/pocket/desk.ts";
import { CertificateWarning } from "../../ui/CertificateWarning.tsx";
import { focusOnShow, startScreen } from "../../ui/Heading.tsx";
import { hasCrossed, secureAddress } from "./crossing.ts";
import en from "./en.json";
import { augment, usePocket } from "./usePocket.ts";

export const texts = { pocket: { en, others: import.meta.glob("./{fr,es,ar}.json") } };

interface Props {
  welcome: Welcome;
  socket: RoomSocket;
  token: string;
  /** The pupil has a question or a vote, which needs the whole screen. */
  busy: boolean;
  close: () => void;
}

/** Why AR needs another address, and what the browser will say on the way there. */
function Crossing({ welcome, socket, token, close }: Omit<Props, "busy">) {
  const { t } = useTranslation("pocket");
  return (
    <div className="card stack crossing">
      <h2 ref={focusOnShow} tabIndex={-1}>
        {t("secure")}
      </h2>
      <p>{t("seatComes")}</p>
      {!welcome.trustedUrl && <CertificateWarning host={location.hostname} />}
      <button
        type="button"
        className="button go"
        // Answers that still wait for the Wi-Fi would be left behind.
        disabled={socket.state.queue.length > 0}
        onClick={() => location.assign(secureAddress(token, welcome.trustedUrl))}
      >
        {t("controller:pocket.goOn")}
      </button>
      <button type="button" className="link" onClick={close}>
        {t("controller:pocket.notNow")}
      </button>
    </div>
  );
}

/** The board on this device: in AR where it can be, and otherwise to turn by touch. */
export function PocketView({ busy, close, ...room }: Props) {
  const { t } = useTranslation("pocket");
  const holder = useRef<HTMLDivElement>(null);
  const { pocket, support, failed } = usePocket(holder, room.welcome, room.socket);
  const [placement, setPlacement] = useState<Placement>();
  const [crossing, setCrossing] = useState(false);
  const [refused, setRefused] = useState(false);
  const enter = useCallback(async () => {
    if (!pocket) return;
    setRefused(false);
    await augment(pocket, setPlacement).catch(() => setRefused(true));
    setPlacement(undefined);
  }, [pocket]);
  useEffect(() => {
    // AR may begin only just after a press. If loading took too long, there is a button for it.
    if (support === "yes" && navigator.userActivation?.isActive) void enter();
  }, [support, enter]);

  const status = () => {
    if (placement) return placement === "placed" ? "" : t(placement);
    if (!pocket) return t(failed ? "failed" : "loading");
    if (refused) return t("refused");
    return t(support === "no" && hasCrossed() ? "noAr" : "drag");
  };
  const button = (name: string, press: () => void, Icon?: typeof X) => (
    <button type="button" className="button" aria-label={Icon && t(name)} onClick={press}>
      {Icon ? <Icon /> : t(name)}
    </button>
  );
  return (
    <section
      ref={startScreen}
      tabIndex={-1}
      className="pocket"
      aria-label={t("label")}
      hidden={busy && !placement}
      data-placing={Boolean(placement) && placement !== "placed"}
    >
      <div className="pocket-scene" ref={holder} hidden={crossing || failed} aria-hidden />
      {crossing && <Crossing {...room} close={() => setCrossing(false)} />}
      <div className="pocket-bar" hidden={crossing}>
        <p role="status">{status()}</p>
        {placement === "placed" && button("again", () => pocket?.placeAgain())}
        {placement && button("leave", () => pocket?.leave())}
        {!placement && pocket && (
          <>
            {button("left", () => pocket.turn(-Math.PI / 6), RotateCw)}
            {button("right", () => pocket.turn(Math.PI / 6), RotateCcw)}
            {support !== "no" && (
              <button
                type="button"
                className="button good"
                onClick={support === "yes" ? enter : () => setCrossing(true)}
              >
                <Scan /> {t("ar")}
              </button>
            )}
          </>
        )}
        {!placement && button("close", close, X)}
      </div>
    </section>
  );
}
