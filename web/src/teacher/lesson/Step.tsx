import { ArrowLeft, ArrowRight, Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, NavLink } from "react-router";
import { useLesson } from "../data/useLesson.ts";
import { Title } from "../parts/Title.tsx";

const steps = ["questions", "settings", "crews", "room"] as const;

/** The frame of one step of setting up a lesson, with the way to the next always in sight. */
export function Step({ step, children }: { step: (typeof steps)[number]; children: ReactNode }) {
  const { t } = useTranslation("teacher");
  const { saving, opening, openRoom } = useLesson();
  const place = steps.indexOf(step);
  const previous = steps[place - 1];
  const next = steps[place + 1];
  return (
    <div className="step">
      <div className="spread">
        <Title>{t(`${step}.heading`)}</Title>
        <nav aria-label={t("step.label")}>
          <ol className="steps">
            {steps.map((each, index) => (
              <li key={each}>
                <NavLink to={`/teacher/lesson/${each}`}>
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
        <Link className="button" to={previous ? `/teacher/lesson/${previous}` : "/teacher"}>
          <ArrowLeft className="mirrored" />
          {t("step.back")}
        </Link>
        <p className="hint" role="status">
          {t(saving ? "step.saving" : "step.saved")}
        </p>
        {next ? (
          <Link className="button primary" to={`/teacher/lesson/${next}`}>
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
