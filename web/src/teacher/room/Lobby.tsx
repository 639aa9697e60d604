import { Play, SkipForward } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { View } from "../../api/protocol.ts";
import { useComplain } from "../parts/Toaster.tsx";
import { StageButton } from "./StageLink.tsx";

/** The two things to do before a game. Whichever is next has the one bright button. */
export function Lobby({ code, view, oneScreen }: { code: string; view: View; oneScreen: boolean }) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const [stageOpened, setStageOpened] = useState(false);
  const pupils = view.crews.reduce((sum, { size }) => sum + size, 0);
  const stageFirst = !stageOpened && (oneScreen || pupils === 0);
  if (view.introduction) {
    return (
      <div className="stack">
        <p role="status">{t("controls.introducing")}</p>
        <div className="actions">
          <button
            type="button"
            className="button"
            onClick={() => api("POST /rooms/{code}/skip", { code }).catch(complain)}
          >
            <SkipForward className="mirrored" />
            {t("common:intro.skip")}
          </button>
          <StageButton code={code} />
        </div>
      </div>
    );
  }
  return (
    <ol className="to-do">
      <li>
        <p>{t(oneScreen ? "oneScreen.stageHint" : "controls.stageHint")}</p>
        <StageButton code={code} primary={stageFirst} onClick={() => setStageOpened(true)} />
      </li>
      <li>
        <p aria-live="polite">
          {oneScreen ? t("oneScreen.startHint") : t("controls.joined", { count: pupils })}
        </p>
        <button
          type="button"
          className={stageFirst ? "button" : "button primary"}
          onClick={() => api("POST /rooms/{code}/start", { code }).catch(complain)}
        >
          <Play fill="currentColor" />
          {t("controls.start")}
        </button>
      </li>
    </ol>
  );
}
