import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Report, ReportAnswer, ReportPupil } from "../../api/protocol.ts";
import {
  byReach,
  groupAnswers,
  mostMet,
  type Numbered,
  players,
  shareOf,
  sum,
} from "../data/tally.ts";
import { Mark, PupilName, Score } from "../parts/marks.tsx";
import { Scroller } from "../parts/Scroller.tsx";

const pageSize = 40;
const mostColumns = 80;
const samples = [
  { name: "right", right: true, firstTry: true },
  { name: "wrong", right: false, firstTry: true },
  { name: "rightRepeat", right: true, firstTry: false },
  { name: "wrongRepeat", right: false, firstTry: false },
];

function MarkKey({ led }: { led: boolean }) {
  const { t } = useTranslation("teacher");
  return (
    <ul className="map-key">
      {samples.map(({ name, right, firstTry }) => (
        <li key={name}>
          <span className={`mark ${right ? "right" : "wrong"} ${firstTry ? "first" : "repeat"}`} />
          {t(`report.${name}`)}
        </li>
      ))}
      <li>
        <span className="mark none" />
        {t("report.unreached")}
      </li>
      {led && (
        <li>
          <span className="mark silent" />
          {t("report.unanswered")}
        </li>
      )}
    </ul>
  );
}

/** Pupils by questions. A first try has a large mark, and each repeat a small one after it. */
export function Overview({ report }: { report: Report }) {
  const { t } = useTranslation("teacher");
  const [most, setMost] = useState(pageSize);
  const pupils = players(report);
  const ofPupil = groupAnswers(report.answers, "seat");
  const { reached, unreached } = byReach(report);
  const columns = mostMet(reached, mostColumns);
  const notReached = t("report.unreached");
  const verdicts = samples.map((sample) => ({ ...sample, label: t(`report.${sample.name}`) }));
  const letGo = t("report.unanswered");
  const marks = (answers: ReportAnswer[], { id, voided, review }: Numbered, pupil: ReportPupil) => {
    if (pupil.unanswered?.includes(id)) {
      return <span className="mark silent" role="img" aria-label={letGo} title={letGo} />;
    }
    // A review question is only for those who missed it before.
    if (answers.length === 0 && !voided && !review) {
      return <span className="mark none" role="img" aria-label={notReached} title={notReached} />;
    }
    return [...answers.entries()].map(([attempt, { right, firstTry, given }]) => {
      const answer = { right, firstTry: firstTry && !review };
      const verdict = verdicts.find(
        (each) => each.right === right && each.firstTry === answer.firstTry,
      );
      return (
        <Mark key={attempt} answer={answer} label={`${verdict?.label}: ${given.join(", ")}`} />
      );
    });
  };
  return (
    <>
      <MarkKey led={pupils.some(({ unanswered }) => unanswered)} />
      <Scroller label={t("report.overview")}>
        <table className="overview">
          <thead>
            <tr>
              <th scope="col">{t("report.pupil")}</th>
              <th scope="col">{t("report.first")}</th>
              {columns.map(({ id, question, voided, review }) => (
                <th key={id} scope="col" title={question.text}>
                  {t("report.number", { number: id + 1 })}{" "}
                  {(voided || review) && (
                    <small>{t(voided ? "report.void" : "report.review")}</small>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.slice(0, most).map((pupil) => {
              const cell = groupAnswers(ofPupil(pupil.seat), "question");
              return (
                <tr key={pupil.seat}>
                  <th scope="row">
                    <PupilName pupil={pupil} />
                  </th>
                  <td>
                    <Score bar tally={pupil.first} />
                  </td>
                  {columns.map((entry) => (
                    <td key={entry.id} className={entry.voided ? "voided" : undefined}>
                      {marks(cell(entry.id), entry, pupil)}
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
                <Score bar tally={sum(pupils.map(({ first }) => first))} />
              </td>
              {columns.map(({ id, first, voided }) => {
                const share = voided ? undefined : shareOf(first);
                return <td key={id}>{share !== undefined && t("report.share", { share })}</td>;
              })}
            </tr>
          </tfoot>
        </table>
      </Scroller>
      {pupils.length > most && (
        <button type="button" className="button" onClick={() => setMost(most + pageSize)}>
          {t("report.morePupils", { shown: most, total: pupils.length })}
        </button>
      )}
      {columns.length < reached.length && (
        <p className="hint">{t("report.fewColumns", { shown: columns.length })}</p>
      )}
      {unreached.length > 0 && (
        <p className="hint">{t("report.leftOut", { count: unreached.length })}</p>
      )}
    </>
  );
}
