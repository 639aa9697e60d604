import { Anchor, Pause, WifiOff } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Island } from "../../ui/Island.tsx";

interface Props {
  topic: string;
  /** It stands in place of the game. */
  page?: boolean;
  /** It leaves a question in view. */
  aside?: boolean;
}

/** A message over the game. */
export function Notice({ topic, page = false, aside = false }: Props) {
  const { t } = useTranslation("stage");
  const Icon = page ? Anchor : topic === "offline" || topic === "drops" ? WifiOff : Pause;
  const Heading = page ? "h1" : "h2";
  return (
    <div className={aside ? "aside-notice" : "notice"} data-page={page}>
      <div className="panel" role="alert">
        <Icon aria-hidden />
        <Heading>{t(`notice.${topic}.title`)}</Heading>
        <p>{t(`notice.${topic}.help`)}</p>
      </div>
    </div>
  );
}

/** Hides the stage, so that the class looks at the teacher. The game goes on behind it. */
export function Curtain() {
  const { t } = useTranslation("stage");
  return (
    <div className="curtain">
      <Island />
      <h1>{t("curtain")}</h1>
    </div>
  );
}
