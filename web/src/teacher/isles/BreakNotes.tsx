import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { Isle } from "../../api/protocol.ts";
import { naming } from "../data/config.ts";
import { useLesson } from "../data/useLesson.ts";
import { useResource } from "../data/useResource.ts";
import { Notice } from "../parts/Failure.tsx";

const refreshMs = 2000;

function useNames(): (isles: Isle[]) => string {
  const { t, i18n } = useTranslation();
  return (isles) =>
    new Intl.ListFormat(i18n.language).format(isles.map((isle) => t(`isle.${isle}`)));
}

/** Names the breaks that are switched on, and that the game is too short for. */
export function LessonBreaks() {
  const { t } = useTranslation("teacher");
  const names = useNames();
  const { id, config, saving } = useLesson();
  const { data, reload } = useResource("GET /config/breaks", naming(id));
  useEffect(() => void (saving || reload()), [saving, reload]);
  if (!data?.leftOut.length) return null;
  const minutes = config.minutes + data.minutesShort;
  return <Notice>{t("isles.tooShort", { isles: names(data.leftOut), minutes })}</Notice>;
}

/** The breaks of a running game that are still to come, and those that no longer fit. */
export function RoomBreaks({ code }: { code: string }) {
  const { t } = useTranslation("teacher");
  const names = useNames();
  const { data } = useResource("GET /rooms/{code}/breaks", { code }, refreshMs);
  if (!data) return null;
  const { coming, leftOut, minutesShort: minutes } = data;
  return (
    <>
      {coming.length > 0 && <p className="hint">{t("isles.coming", { isles: names(coming) })}</p>}
      {leftOut.length > 0 && (
        <Notice>{t("isles.leftOut", { isles: names(leftOut), minutes })}</Notice>
      )}
    </>
  );
}
