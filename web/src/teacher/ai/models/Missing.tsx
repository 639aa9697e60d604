import { useTranslation } from "react-i18next";
import type { Purpose, Runtime } from "../../../api/protocol.ts";
import { Notice } from "../../parts/Failure.tsx";
import type { Models } from "./useModels.ts";

const downloads: Record<Runtime, string> = {
  ollama: "https://ollama.com/download",
  "visual-cpp": "https://aka.ms/vs/17/release/vc_redist.x64.exe",
};

/** Leads to the makers of the software that a kind of model runs on, if this computer lacks it. */
export function Missing({ purpose, models }: { purpose: Purpose; models: Models }) {
  const { t } = useTranslation("ai");
  const { missing = [], endpoint } = models.list.data ?? {};
  const runtime = purpose === "language" ? "ollama" : "visual-cpp";
  if (!missing.includes(runtime) || (purpose === "language" && endpoint)) return null;
  return (
    <Notice>
      <p>{t(`missing.${runtime}.text`)}</p>
      {models.mayChange && (
        <a className="button" href={downloads[runtime]} target="_blank" rel="noreferrer">
          {t(`missing.${runtime}.get`)}
        </a>
      )}
    </Notice>
  );
}
