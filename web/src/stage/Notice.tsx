import { Anchor, Pause, WifiOff } from "lucide-react";
import { useTranslation } from "react-i18next";

/** A message over the game or, with `page`, in place of it. */
export function Notice({ topic, page = false }: { topic: string; page?: boolean }) {
  const { t } = useTranslation("stage");
  const Icon = page ? Anchor : topic === "offline" ? WifiOff : Pause;
  const Heading = page ? "h1" : "h2";
  return (
    <div className="notice" data-page={page}>
      <div className="panel" role="alert">
        <Icon aria-hidden />
        <Heading>{t(`notice.${topic}.title`)}</Heading>
        <p>{t(`notice.${topic}.help`)}</p>
      </div>
    </div>
  );
}
