import { WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Attempt, AttemptId } from "../api/protocol.ts";

// On a good link an answer is stored long before this.
const slowMs = 1000;

/** Says when the socket is down, or so slow that answers are waiting. */
export function OfflineBanner({ online, queue }: { online: boolean; queue: Attempt[] }) {
  const { t } = useTranslation("controller");
  const answers = queue.filter(({ move }) => move.type === "answer-card");
  const count = answers.length;
  const oldest = answers[0]?.id;
  const [late, setLate] = useState<AttemptId>();
  useEffect(() => {
    const timer = setTimeout(() => setLate(oldest), slowMs);
    return () => clearTimeout(timer);
  }, [oldest]);
  return (
    <div role="status" className="offline">
      {(!online || (count > 0 && late === oldest)) && (
        <p className="row">
          <WifiOff />
          {count > 0 ? t("connecting.queued", { count }) : t("connecting.again")}
        </p>
      )}
    </div>
  );
}
