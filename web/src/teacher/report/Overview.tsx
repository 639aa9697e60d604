import { useTranslation } from "react-i18next";
import type { Report } from "../../api/protocol.ts";
import { Mark, PupilName, Score } from "./marks.tsx";
import { groupAnswers, tally } from "./tally.ts";

/** Pupils by questions. A question that was dealt twice has two marks. */
export function Overview({ report: { pupils, questions, answers } }: { report: Report }) {
  const { t } = useTranslation("teacher");
  const ofPupil = groupAnswers(answers, "seat");
  const ofQuestion = groupAnswers(answers, "question");
  const columns = [...questions.keys()];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it.
    <section className="scroller" tabIndex={0} aria-label={t("report.overview")}>
      <table className="overview">
        <thead>
          <tr>
            <th scope="col">{t("report.pupil")}</th>
            <th scope="col">{t("report.right")}</th>
            {columns.map((column) => (
              <th key={column} scope="col" title={questions[column]?.text}>
                {t("report.number", { number: column + 1 })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => {
            const cell = groupAnswers(ofPupil(pupil.seat), "question");
            return (
              <tr key={pupil.seat}>
                <th scope="row">
                  <PupilName pupil={pupil} />
                </th>
                <td>
                  <Score answers={ofPupil(pupil.seat)} />
                </td>
                {columns.map((column) => (
                  <td key={column}>
                    {[...cell(column).entries()].map(([attempt, { right, given }]) => {
                      const verdict = t(right ? "report.right" : "report.wrong");
                      const label = `${verdict}: ${given.join(", ")}`;
                      return <Mark key={attempt} right={right} label={label} />;
                    })}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("report.class")}</th>
            <td>
              <Score answers={answers} />
            </td>
            {columns.map((column) => {
              const { share } = tally(ofQuestion(column));
              return <td key={column}>{share !== undefined && t("report.share", { share })}</td>;
            })}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
