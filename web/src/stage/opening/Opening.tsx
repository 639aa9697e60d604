import { SkipForward } from "lucide-react";
import type { Timer } from "../../api/protocol.ts";
import { Introduction } from "../../ui/Introduction.tsx";
import { useOrders } from "../data/orders.ts";
import { useStage } from "../data/room.ts";
import { useReadyFocus } from "../parts/useReadyFocus.ts";

/** The introduction, while the camera tours the board. */
export function Opening({ timer }: { timer: Timer }) {
  const { t, view, moment, settings, canControl } = useStage();
  const { order } = useOrders();
  const panel = useReadyFocus<HTMLDivElement>();
  return (
    <div className="opening panel" ref={panel}>
      <h1 className="visually-hidden">{t("common:intro.label")}</h1>
      <Introduction timer={timer} receivedAt={moment.receivedAt} view={view} settings={settings} />
      {canControl && (
        <button type="button" onClick={() => order("skip")}>
          <SkipForward className="mirrored" aria-hidden /> {t("common:intro.skip")}
        </button>
      )}
    </div>
  );
}
