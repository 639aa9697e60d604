import { ArrowLeft, ArrowRight, Check, Plus, TextCursorInput } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, NavLink } from "react-router";
import { titleOf } from "../../ui/server/reword.ts";
import { lessonPage } from "../data/lessons.ts";
import { useLesson } from "../data/useLesson.ts";
import { RenameLesson } from "../parts/RenameLesson.tsx";
import { Title } from "../parts/Title.tsx";
import { useLeaving } from "../parts/useLeaving.ts";

const steps = ["questions", "settings", "crews", "room"] as const;

/** Says which lesson is being changed, so that a planned one is not taken for a new one. */
function WhichLesson() {
  const { t } = useTranslation("teacher");
  const { id, name, questions, reloadName } = useLesson();
  const { busy, toNewLesson } = useLeaving();
  const [renaming, setRenaming] = useState(false);
  const shown = name || titleOf(questions);
  return (
    <div className="actions which-lesson">
      <p>
        {t("lessons.editing")} <b dir="auto">{shown}</b>
      </p>
      <button type="button" className="button small" onClick={() => setRenaming(true)}>
        <TextCursorInput />
        {t("lessons.rename")}
      </button>
      <button type="button" className="button small" disabled={busy} onClick={() => toNewLesson()}>
        <Plus />
        {t("lessons.new")}
      </button>
      {renaming && (
        <RenameLesson id={id} name={shown} renamed={reloadName} close={() => setRenaming(false)} />
      )}
    </div>
  );
}

/** The frame of one step of setting up a lesson, with the way to the next always in sight. */
export function Step({ step, children }: { step: (typeof steps)[number]; children: ReactNode }) {
  const { t } = useTranslation("teacher");
  const { id, saving, opening, openRoom } = useLesson();
  const place = steps.indexOf(step);
  const previous = steps[place - 1];
  const next = steps[place + 1];
  return (
    <div className="step">
      <WhichLesson />
      <div className="spread">
        <Title>{t(`${step}.heading`)}</Title>
        <nav aria-label={t("step.label")}>
          <ol className="steps">
            {steps.map((each, index) => (
              <li key={each}>
                <NavLink to={lessonPage(id, each)}>
                  <b aria-hidden>{index < place ? <Check strokeWidth={4} /> : index + 1}</b>
                  {t(`${each}.name`)}
                </NavLink>
              </li>
            ))}
          </ol>
        </nav>
      </div>
      {children}
      <div className="step-footer">
        <Link className="button" to={previous ? lessonPage(id, previous) : "/teacher"}>
          <ArrowLeft className="mirrored" />
          {t("step.back")}
        </Link>
        <p className="hint" role="status">
          {t(saving ? "step.saving" : "step.saved")}
        </p>
        {next ? (
          <Link className="button primary" to={lessonPage(id, next)}>
            {t("step.next", { step: t(`${next}.name`) })}
            <ArrowRight className="mirrored" />
          </Link>
        ) : (
          <button type="button" className="button primary" disabled={opening} onClick={openRoom}>
            {t("room.open")}
            <ArrowRight className="mirrored" />
          </button>
        )}
      </div>
    </div>
  );
}
