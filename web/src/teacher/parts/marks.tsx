import { useTranslation } from "react-i18next";
import type { Question, ReportAnswer, ReportPupil, Tally } from "../../api/protocol.ts";
import { keyLines } from "../../ui/asking/arranging.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { kinds } from "../../ui/kinds.ts";
import { Picture, Prose, withTolerance } from "../../ui/Prose.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { listedAs } from "../data/questions.ts";
import { type Numbered, shareOf } from "../data/tally.ts";

/** One answer's tick or cross. It is drawn by CSS, since a grid holds thousands. */
export function Mark({
  answer,
  label,
}: {
  answer: Pick<ReportAnswer, "right" | "firstTry">;
  label: string;
}) {
  const className = `mark ${answer.right ? "right" : "wrong"} ${answer.firstTry ? "first" : "repeat"}`;
  return <span className={className} role="img" aria-label={label} title={label} />;
}

export function Score({ tally, bar = false }: { tally: Tally; bar?: boolean }) {
  const { t } = useTranslation("teacher");
  const share = shareOf(tally);
  if (share === undefined) return <span className="hint">{t("report.noAnswers")}</span>;
  if (!bar) return t("report.score", { ...tally });
  return (
    <span className="score">
      <b>{t("report.share", { share })}</b>{" "}
      <span className={share < 0.5 ? "bar low" : "bar"}>
        <span style={{ inlineSize: `${share * 100}%` }} />
      </span>
      {t("report.score", { ...tally })}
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

/** A question in a list. Many may differ only by their pictures. */
export function Listed({ question, struck = false }: { question: Question; struck?: boolean }) {
  return (
    <bdi className={struck ? "listed struck" : "listed"}>
      <Prose text={listedAs(question)} /> <Picture picture={question.picture} />
    </bdi>
  );
}

export function QuestionName({ entry: { id, question, voided, review } }: { entry: Numbered }) {
  const { t } = useTranslation("teacher");
  return (
    <span>
      <b className="hint">{t("report.number", { number: id + 1 })}</b>{" "}
      <Listed question={question} struck={voided} />{" "}
      {voided && <span className="chip tag">{t("report.void")}</span>}{" "}
      {review && <span className="chip tag">{t("report.review")}</span>}
    </span>
  );
}

export function Key({ question }: { question: Question }) {
  const { t } = useTranslation("teacher");
  const { kind, correct, tolerance, unit } = question;
  const lines = keyLines(question, withTolerance({ answers: correct, tolerance }, unit));
  return (
    <p className="key">
      {t("report.key")}{" "}
      <bdi>
        <Prose text={lines.join(kinds[kind].giving === "arrange" ? " · " : ", ")} />
      </bdi>
    </p>
  );
}
