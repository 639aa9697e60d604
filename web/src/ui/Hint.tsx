import { Lightbulb } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { GameMode } from "../api/protocol.ts";
import { useHint } from "./hints.ts";

interface Props {
  /** Names this game, so that its hints are not given twice. */
  game: string;
  mode: GameMode;
  happening: (string | undefined)[];
}

/** One line, the first time that each thing happens. */
export function Hint({ game, mode, happening }: Props) {
  const { t } = useTranslation();
  const hint = useHint(game, happening);
  return (
    <div className="first-time" aria-live="polite">
      {hint && (
        <p key={hint}>
          <Lightbulb aria-hidden />
          {t(`hint.${hint}`, { context: mode })}
        </p>
      )}
    </div>
  );
}
