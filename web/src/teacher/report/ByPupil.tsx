import { useTranslation } from "react-i18next";
import type { Report, ReportAnswer } from "../../api/protocol.ts";
import { groupAnswers, players } from "../data/tally.ts";
import { Key, PupilName, QuestionName, Score } from "../parts/marks.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { Given, Head, OpeningRow } from "./rows.tsx";

export function ByPupil({ report }: { report: Report }) {
  const { t } = useTranslation("teacher");
  const ofPupil = groupAnswers(report.answers, "seat");
  const asked = ({ question: id, right }: ReportAnswer) => {
    const entry = report.questions[id];
    return (
      entry && (
        <>
          <QuestionName entry={{ ...entry, id }} />
          {!right && <Key question={entry.question} />}
        </>
      )
    );
  };
  return (
    <Scroller label={t("report.pupils")}>
      <table className="rows">
        <Head columns={["pupil", "first", "repeats", ...(report.drill ? [] : ["unreached"])]} />
        <tbody>
          {players(report).map((pupil) => (
            <OpeningRow
              key={pupil.seat}
              title={
                <>
                  <PupilName pupil={pupil} />{" "}
                  {pupil.needsHelp && <span className="chip tag help">{t("report.help")}</span>}{" "}
                  {pupil.standing !== "seated" && (
                    <span className="chip tag">{t(`standing.${pupil.standing}`)}</span>
                  )}
                </>
              }
              cells={
                <>
                  <td>
                    <Score bar tally={pupil.first} />
                    {pupil.unanswered && (
                      <p className="hint">
                        {t("report.letGo", { total: pupil.unanswered.length })}
                      </p>
                    )}
                  </td>
                  <td>
                    <Score tally={pupil.repeats} />
                  </td>
                  {!report.drill && (
                    <td>
                      {t("summary.questions", {
                        count: pupil.unreached - (pupil.unanswered?.length ?? 0),
                      })}
                    </td>
                  )}
                </>
              }
            >
              <Given
                about="question"
                answers={ofPupil(pupil.seat)}
                questions={report.questions}
                subject={asked}
              />
            </OpeningRow>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
