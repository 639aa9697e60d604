import { useTranslation } from "react-i18next";
import { mostMissed } from "../data/tally.ts";
import { useResource } from "../data/useResource.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Pending } from "../parts/Failure.tsx";
import { MostMissed } from "./MostMissed.tsx";

/** Call it in a click. If the browser refuses, the projection still fills the window. */
export async function fillScreen(): Promise<void> {
  await document.documentElement.requestFullscreen?.().catch(() => {});
}

/** Loads the most-missed questions for itself, so that the report can stay hidden. */
export function Projection({ code, close }: { code: string; close: () => void }) {
  const { t } = useTranslation("teacher");
  const { data, error, reload } = useResource("GET /rooms/{code}/report", { code });
  const entries = data ? mostMissed(data) : [];
  const leave = () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    close();
  };
  if (entries.length > 0) return <MostMissed entries={entries} close={leave} />;
  return (
    <Dialog className="projected" title={t("glance.missed")} close={leave}>
      {data ? <p>{t("glance.noneMissed")}</p> : <Pending error={error} retry={reload} />}
    </Dialog>
  );
}
