import { Hourglass } from "lucide-react";
import { useTranslation } from "react-i18next";
import { filling } from "../data/config.ts";
import { isDrill } from "../data/drills.ts";
import { useLesson } from "../data/useLesson.ts";
import { Notice } from "../parts/Failure.tsx";

/** How many minutes the questions fill, and what to do if the game is longer. */
export function Filling({ onlyIfShort = false }) {
  const { t } = useTranslation("teacher");
  const { config, change, questions } = useLesson();
  const filled = filling(config);
  if (!filled || isDrill(questions.set) || (onlyIfShort && !filled.short)) return null;
  const fills =
    config.pace === "led"
      ? t("filling.led", { minutes: filled.minutes })
      : t("filling.fills", { count: filled.minutes });
  const { minutesSuggested: minutes } = config;
  if (filled.short) {
    return (
      <Notice>
        {`${fills} ${t("filling.short", { game: config.minutes })} `}
        <button type="button" className="button small" onClick={() => change({ minutes })}>
          {t("filling.use", { minutes })}
        </button>
      </Notice>
    );
  }
  return (
    <p className="hint with-icon">
      <Hourglass />
      {fills}
    </p>
  );
}
