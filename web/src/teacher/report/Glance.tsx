import { Presentation } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Report, ReportPupil } from "../../api/protocol.ts";
import { mostMissed, players, shareOf, sum } from "../data/tally.ts";
import { Listed } from "../parts/marks.tsx";
import { MissedSet } from "./MissedSet.tsx";

const mostNames = 12;

interface Props {
  code: string;
  report: Report;
  project: () => void;
}

/** What a teacher with one minute needs: how it went, who needs help, and what to go over. */
export function Glance({ code, report, project }: Props) {
  const { t } = useTranslation("teacher");
  const pupils = players(report);
  const first = sum(pupils.map((pupil) => pupil.first));
  const repeats = sum(pupils.map((pupil) => pupil.repeats));
  const share = shareOf(first);
  const weakest = (a: ReportPupil, b: ReportPupil) =>
    (shareOf(a.first) ?? 0) - (shareOf(b.first) ?? 0);
  const behind = pupils.filter(({ needsHelp }) => needsHelp).sort(weakest);
  const silent = pupils.filter((pupil) => pupil.first.answered + pupil.repeats.answered === 0);
  const missed = mostMissed(report);
  return (
    <div className="glance">
      <section className="panel stack">
        <h3>{t("glance.first")}</h3>
        <p>
          {share !== undefined && <b className="headline">{t("report.share", { share })}</b>}{" "}
          {t("glance.firstTries", { ...first })}
        </p>
        {repeats.answered > 0 && (
          <p className="hint">
            {t("glance.repeats", { share: shareOf(repeats) })}
            <br />
            {t("glance.firstTries", { ...repeats })}
          </p>
        )}
      </section>
      <section className="panel stack">
        <h3>{t("glance.help")}</h3>
        <p className="hint">{t(behind.length ? "glance.helpHint" : "glance.nobody")}</p>
        <Names pupils={behind} />
        {silent.length > 0 && <p className="hint">{t("glance.silent")}</p>}
        <Names pupils={silent} />
      </section>
      <section className="panel stack">
        <h3>{t("glance.missed")}</h3>
        {missed.length === 0 ? (
          <p className="hint">{t("glance.noneMissed")}</p>
        ) : (
          <>
            <ol className="missed-list">
              {missed.map(({ id, question, first }) => (
                <li key={id}>
                  <Listed question={question} />{" "}
                  <span className="chip tag help">
                    {t("glance.missedBy", { missed: first.answered - first.right, ...first })}
                  </span>
                </li>
              ))}
            </ol>
            <div className="actions screen-only">
              <button type="button" className="button" onClick={project}>
                <Presentation />
                {t("glance.project")}
              </button>
              <MissedSet code={code} />
            </div>
          </>
        )}
      </section>
    </div>
  );
}

function Names({ pupils }: { pupils: ReportPupil[] }) {
  const { t } = useTranslation("teacher");
  if (pupils.length === 0) return null;
  return (
    <ul className="chips">
      {pupils.slice(0, mostNames).map(({ seat, name, first }) => (
        <li key={seat} className={first.answered ? "chip help" : "chip"}>
          <bdi>{name}</bdi>{" "}
          {first.answered > 0 && <small>{t("report.share", { share: shareOf(first) })}</small>}
        </li>
      ))}
      {pupils.length > mostNames && (
        <li className="chip">{t("glance.others", { total: pupils.length - mostNames })}</li>
      )}
    </ul>
  );
}
