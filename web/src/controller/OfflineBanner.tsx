import { WifiOff } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Attempt } from "../api/protocol.ts";

/** Says when the socket is down, or so slow that answers are waiting. */
export function OfflineBanner({ online, queue }: { online: boolean; queue: Attempt[] }) {
  const { t } = useTranslation("controller");
  const count = queue.filter(({ move }) => move.type === "answer-card").length;
  return (
    <div role="status" className="offline">
      {(!online || count > 0) && (
        <p className={online ? "row slow" : "row"}>
          <WifiOff />
          {count > 0 ? t("connecting.queued", { count }) : t("connecting.again")}
        </p>
      )}
    </div>
  );
}
