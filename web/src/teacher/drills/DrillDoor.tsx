import type { TFunction } from "i18next";
import { Calculator } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { LessonId } from "../../api/protocol.ts";
import { drillPage, isDrill } from "../data/drills.ts";
import type { Card } from "../parts/Cards.tsx";

export function drillCard(t: TFunction, set: string, title: string): Card<string> {
  return {
    value: set,
    title,
    picture: <Calculator className="emblem drill" />,
    text: <small>{t("drills:endless")}</small>,
  };
}

/** The way from the Questions step to the drills, which lead back to it. */
export function DrillDoor({ lesson, set }: { lesson: LessonId; set?: string }) {
  const { t } = useTranslation("drills");
  return (
    <div className="panel door">
      <Calculator className="emblem drill" />
      <p>{t("door")}</p>
      {isDrill(set) && (
        <Link className="button" to={drillPage(set, { lesson: `${lesson}` })}>
          {t("change")}
        </Link>
      )}
      <Link className="button" to={`/teacher/drills?lesson=${lesson}`}>
        <Calculator />
        {t("heading")}
      </Link>
    </div>
  );
}
