import { Image, ListChecks, Sparkles } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useStore } from "../data/store.ts";
import { deskStore } from "./questions/stores.ts";

/** The ways from the Questions step to the AI. */
export function QuestionDoors() {
  const { t } = useTranslation("ai");
  const [{ drafts, runs }] = useStore(deskStore);
  const waiting = drafts.length > 0 ? t("doors.drafts", { count: drafts.length }) : undefined;
  return (
    <div className="panel door">
      <Sparkles className="emblem" />
      <p>{runs.length > 0 ? t("doors.writing") : (waiting ?? t("doors.questions"))}</p>
      <Link className="button" to="write">
        <Sparkles />
        {t("write.heading")}
      </Link>
      <Link className="button" to="check">
        <ListChecks />
        {t("check.heading")}
      </Link>
    </div>
  );
}

export function BackgroundsDoor() {
  const { t } = useTranslation("ai");
  return (
    <div className="panel door">
      <Image className="emblem" />
      <p>{t("doors.backgrounds")}</p>
      <Link className="button" to="backgrounds">
        {t("backgrounds.heading")}
      </Link>
    </div>
  );
}
