import { Check, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ReportAnswer, ReportPupil } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { tally } from "./tally.ts";

export function Mark({ right, label }: { right: boolean; label: string }) {
  const Icon = right ? Check : X;
  return (
    <span
      className={right ? "mark right" : "mark wrong"}
      role="img"
      aria-label={label}
      title={label}
    >
      <Icon strokeWidth={4} />
    </span>
  );
}

export function Score({ answers }: { answers: ReportAnswer[] }) {
  const { t } = useTranslation("teacher");
  const { right, count, share } = tally(answers);
  return (
    <span className="score">
      {share === undefined ? t("report.noAnswers") : t("report.score", { right, count })}
      <span className="bar">
        <span style={{ inlineSize: `${(share ?? 0) * 100}%` }} />
      </span>
    </span>
  );
}

/** The crew tells apart two pupils of one name. */
export function PupilName({ pupil }: { pupil: ReportPupil }) {
  const nameOf = usePieceName();
  return (
    <span className="pupil">
      <span role="img" aria-label={nameOf(pupil.crew)} title={nameOf(pupil.crew)}>
        <CrewBadge crew={pupil.crew} size="1.3em" />
      </span>{" "}
      <bdi>{pupil.name}</bdi>
    </span>
  );
}
