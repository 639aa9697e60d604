import { Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ClassSummary, LessonSummary } from "../../api/protocol.ts";
import { nameOf } from "../data/lessons.ts";
import { useLessonFacts } from "../data/useSummary.ts";
import { Finder } from "../parts/Finder.tsx";
import { useLeaving } from "../parts/useLeaving.ts";
import { LessonRow } from "./LessonRow.tsx";

const shownAtFirst = 8;

interface Props {
  lessons: LessonSummary[];
  classes: ClassSummary[];
  changed: () => Promise<void>;
}

export function Lessons({ lessons, classes, changed }: Props) {
  const { t } = useTranslation("teacher");
  const { busy, toNewLesson } = useLeaving();
  const factsOf = useLessonFacts(classes);
  const [search, setSearch] = useState("");
  const [showAll, setShowAll] = useState(false);
  const words = search.toLocaleLowerCase().split(/\s+/);
  const found = lessons.filter((lesson) => {
    const text = [nameOf(lesson), ...factsOf(lesson)].join(" ").toLocaleLowerCase();
    return words.every((word) => text.includes(word));
  });
  const shown = showAll ? found : found.slice(0, shownAtFirst);
  return (
    <section className="stack">
      <div className="actions">
        <h2 className="grow">{t("lessons.heading")}</h2>
        {(lessons.length > shownAtFirst || search) && (
          <Finder label={t("lessons.find")} value={search} onChange={setSearch} />
        )}
        <button type="button" className="button" disabled={busy} onClick={() => toNewLesson()}>
          <Plus />
          {t("lessons.new")}
        </button>
      </div>
      {shown.length === 0 ? (
        <p className="empty">{t("lessons.noMatch")}</p>
      ) : (
        <ul className="panel games lessons">
          {shown.map((lesson) => (
            <LessonRow
              key={lesson.id}
              lesson={lesson}
              facts={factsOf(lesson)}
              only={lessons.length === 1}
              changed={changed}
            />
          ))}
        </ul>
      )}
      {shown.length < found.length && (
        <button type="button" className="button" onClick={() => setShowAll(true)}>
          {t("lessons.showAll", { total: found.length })}
        </button>
      )}
    </section>
  );
}
