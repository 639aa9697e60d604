import { Anchor, Pause, WifiOff } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Island } from "../../ui/Island.tsx";
import { stepKeys } from "../../ui/lead/steps.ts";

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
export function Curtain({ lift }: { lift(): void }) {
  const { t } = useTranslation("stage");
  // A clicker's press brings the game back, and takes no step that the teacher cannot see.
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (
        !stepKeys[event.key] ||
        event.target instanceof HTMLInputElement ||
        event.target instanceof HTMLSelectElement
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      lift();
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [lift]);
  return (
    <div className="curtain">
      <Island />
      <h1>{t("curtain")}</h1>
    </div>
  );
}
