import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Report, ReportAnswer } from "../../api/protocol.ts";
import { Prose } from "../../ui/Prose.tsx";
import { byReach, groupAnswers, mostMet, type Numbered } from "../data/tally.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Key, PupilName, QuestionName, Score } from "../parts/marks.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import type { Give } from "../parts/useOrders.ts";
import { Corrections } from "./Corrections.tsx";
import { commonestSlip, Parts } from "./Parts.tsx";
import { Given, Head, OpeningRow } from "./rows.tsx";

const pageSize = 100;

interface Props {
  report: Report;
  give: Give;
  /** Lists every question that was reached, however many, as paper must. */
  whole?: boolean;
}

export function ByQuestion({ report, give, whole = false }: Props) {
  const { t } = useTranslation("teacher");
  const [most, setMost] = useState(pageSize);
  const [mostReached, setMostReached] = useState(pageSize);
  const { reached, unreached } = byReach(report);
  const listed = whole ? reached : mostMet(reached, mostReached);
  const ofQuestion = groupAnswers(report.answers, "question");
  const who = ({ seat }: ReportAnswer) => {
    const pupil = report.pupils.find((each) => each.seat === seat);
    return pupil && <PupilName pupil={pupil} />;
  };
  const table = (label: string, entries: Numbered[]) => (
    <Scroller label={label}>
      <table className="rows">
        <Head columns={["question", "first", "repeats", "commonest"]} />
        <tbody>
          {entries.map((entry) => (
            <OpeningRow
              key={entry.id}
              title={<QuestionName entry={entry} />}
              note={<Key question={entry.question} />}
              cells={
                <Cells
                  entry={entry}
                  answered={ofQuestion(entry.id).length > 0}
                  asked={reached.includes(entry)}
                />
              }
            >
              {entry.parts && <Parts entry={entry} />}
              <Corrections entry={entry} give={give} />
              <Disclosure summary={t("report.everyAnswer")}>
                <Given
                  about="pupil"
                  answers={ofQuestion(entry.id)}
                  questions={report.questions}
                  subject={who}
                />
              </Disclosure>
            </OpeningRow>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
  const folded = t("report.nobodyReached", { count: unreached.length });
  return (
    <>
      <p className="hint screen-only">{t("report.correctHint")}</p>
      {table(t("report.questions"), listed)}
      {listed.length < reached.length && (
        <button
          type="button"
          className="button"
          onClick={() => setMostReached(mostReached + pageSize)}
        >
          {t("report.moreQuestions", { shown: listed.length, total: reached.length })}
        </button>
      )}
      {unreached.length > 0 && (
        <Disclosure summary={folded}>
          {table(folded, unreached.slice(0, most))}
          {unreached.length > most && (
            <button type="button" className="button" onClick={() => setMost(most + pageSize)}>
              {t("report.more")}
            </button>
          )}
        </Disclosure>
      )}
    </>
  );
}

function Cells({ entry, answered, asked }: { entry: Numbered; answered: boolean; asked: boolean }) {
  const { t } = useTranslation("teacher");
  const commonest = commonestSlip(entry) ?? entry.wrong[0];
  if (entry.voided || !answered) {
    return (
      <td colSpan={3} className="hint">
        {t(entry.voided ? "report.notCounted" : asked ? "report.unanswered" : "report.unreached")}
      </td>
    );
  }
  return (
    <>
      <td>
        {entry.review ? (
          <span className="hint">{t("report.earlier")}</span>
        ) : (
          <Score bar tally={entry.first} />
        )}
      </td>
      <td>
        <Score tally={entry.repeats} />
        {entry.lastStand && <p className="hint">{t("report.lastStand", { ...entry.lastStand })}</p>}
      </td>
      <td className="commonest">
        {commonest && (
          <>
            <bdi>
              <Prose text={commonest.given.join(", ")} />
            </bdi>{" "}
            <span className="hint">({t("pupils", { count: commonest.pupils })})</span>
          </>
        )}
      </td>
    </>
  );
}
