import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { ClassDetails } from "../../api/protocol.ts";
import { byName, formatDate } from "../data/format.ts";
import { shareOf } from "../data/tally.ts";
import { Scroller } from "../parts/Scroller.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { Chart, type Series } from "./Chart.tsx";
import { sharesOf } from "./line.ts";

interface Props {
  details: ClassDetails;
  set: (details: ClassDetails) => void;
}

/** First-try accuracy over the class's lessons, with one pupil's beside it if the teacher asks. */
export function Progress({ details, set }: Props) {
  const { t } = useTranslation("teacher");
  const [chosen, setChosen] = useState("");
  const complain = useComplain();
  const showMore = () => {
    const query = { limit: String(2 * details.lessons.length) };
    api("GET /classes/{id}", { id: details.id, query }).then(set, complain);
  };
  const played = details.lessons.filter(({ first }) => first.answered > 0);
  if (played.length === 0) return <p className="empty">{t("progress.none")}</p>;
  const pupil = details.pupils.find(({ id }) => String(id) === chosen);
  const series: Series[] = [
    { kind: "whole", name: t("report.class"), shares: played.map(({ first }) => shareOf(first)) },
  ];
  if (pupil) series.push({ kind: "single", name: pupil.name, shares: sharesOf(played, pupil.id) });
  const lessons = played.map(({ room }) => ({
    title: room.title,
    date: formatDate(room.openedAt, { day: "numeric", month: "short" }),
  }));
  return (
    <section className="panel stack">
      <div className="actions">
        <h2 className="grow">{t("progress.heading")}</h2>
        <ul className="map-key" aria-hidden>
          {series.map(({ kind, name }) => (
            <li key={kind}>
              <span className={`swatch ${kind}`} />
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
        <select
          aria-label={t("progress.compare")}
          value={pupil ? chosen : ""}
          onChange={(event) => setChosen(event.target.value)}
        >
          <option value="">{t(pupil ? "progress.classOnly" : "progress.compare")}</option>
          {byName(details.pupils).map(({ id, name }) => (
            <option key={id} value={id} dir="auto">
              {name}
            </option>
          ))}
        </select>
      </div>
      <Scroller label={t("progress.chart")}>
        <Chart lessons={lessons} series={series} />
      </Scroller>
      {details.lessons.length < details.lessonCount && (
        <div className="actions">
          <button type="button" className="button" onClick={showMore}>
            {t("progress.more")}
          </button>
        </div>
      )}
      <div className="visually-hidden">
        <table>
          <caption>{t("progress.heading")}</caption>
          <thead>
            <tr>
              <th scope="col">{t("progress.lesson")}</th>
              {series.map(({ kind, name }) => (
                <th key={kind} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...lessons.entries()].map(([index, { date, title }]) => (
              <tr key={index}>
                <th scope="row">{`${date}: ${title}`}</th>
                {series.map(({ kind, shares: { [index]: share } }) => (
                  <td key={kind}>
                    {share === undefined ? t("report.noAnswers") : t("report.share", { share })}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
