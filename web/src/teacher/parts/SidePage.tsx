import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { lessonPage } from "../data/lessons.ts";
import { useLesson } from "../data/useLesson.ts";
import { Title } from "./Title.tsx";

interface Props {
  title: string;
  /** The step of the lesson that the page belongs to. */
  step: "questions" | "settings";
  /** What stays in sight at the foot of the page, beside the way back. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of a page that branches off a step of setting up a lesson. */
export function SidePage({ title, step, actions, children }: Props) {
  const { t } = useTranslation("teacher");
  const { id } = useLesson();
  return (
    <div className="step side-page">
      <Title>{title}</Title>
      {children}
      <div className="step-footer">
        <Link className="button" to={lessonPage(id, step)}>
          <ArrowLeft className="mirrored" />
          {t("backTo", { step: t(`${step}.name`) })}
        </Link>
        <div className="actions">{actions}</div>
      </div>
    </div>
  );
}
