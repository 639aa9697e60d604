import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Backgrounds, Place } from "../../../api/protocol.ts";
import { useLesson } from "../../data/useLesson.ts";
import type { Resource } from "../../data/useResource.ts";
import { useComplain } from "../../parts/Toaster.tsx";
import { topic } from "../Topic.tsx";
import { type Drawing, pictureOf } from "./pen.ts";
import { drawScene } from "./scene.ts";
import { type Subject, scenes, subjectOf, subjects } from "./subjects.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import { useSwap } from "./useSwap.ts";

const drawingOf =
  (subject: Subject, place: Place): Drawing =>
  (pen) =>
    drawScene(pen, scenes[subject], place);

const previews = subjects.map((subject) => ({ subject, drawing: drawingOf(subject, "board") }));

/** One press gives the lesson both of a subject's backgrounds. */
export function SubjectPicker({ backgrounds }: { backgrounds: Resource<Backgrounds> }) {
  const { t } = useTranslation("ai");
  const id = useId();
  const complain = useComplain();
  const { name, questions } = useLesson();
  const { saving, swap } = useSwap(backgrounds);
  const suggested = subjectOf([name, questions.title, topic().subject], (subject) => {
    const key = `backgrounds.words.${subject}` as const;
    return `${t(key, { lng: "en" })} ${t(key)}`;
  });
  const choose = (subject: Subject) =>
    swap(
      ["board", pictureOf(drawingOf(subject, "board"))],
      ["quiz", pictureOf(drawingOf(subject, "quiz"))],
    ).catch(complain);
  const rank = ({ subject }: { subject: Subject }) => Number(subject !== suggested);
  return (
    <section className="panel stack" aria-labelledby={id}>
      <h2 id={id}>{t("backgrounds.subjects")}</h2>
      <div className="patterns subjects">
        {[...previews]
          .sort((one, other) => rank(one) - rank(other))
          .map(({ subject, drawing }) => (
            <button
              key={subject}
              type="button"
              aria-disabled={saving}
              onClick={() => saving || choose(subject)}
            >
              <Thumbnail drawing={drawing} />
              {t(`backgrounds.subject.${subject}`)}{" "}
              {subject === suggested && <b className="suggested">{t("backgrounds.suggested")}</b>}
            </button>
          ))}
      </div>
    </section>
  );
}
