import { useTranslation } from "react-i18next";
import { Notice } from "../parts/Failure.tsx";
import { Towns } from "./flood/Towns.tsx";

/** The console may be mirrored to the projector, so towns stay hidden until they are asked for. */
export function PrivateTowns({ code, shown }: { code: string; shown: boolean }) {
  const { t } = useTranslation("teacher");
  return shown ? <Towns code={code} /> : <Notice>{t("isles.townsHidden")}</Notice>;
}
