import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";
import type { DrillSummary, Topic } from "../../api/protocol.ts";
import { useResource } from "../data/useResource.ts";
import { Cards } from "../parts/Cards.tsx";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { emblems } from "./emblems.ts";

const topics: Topic[] = ["number", "fractions", "measures", "algebra"];
const ages = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
/** In the order in which schools teach them. */
const tableGroups = [
  [2, 5, 10],
  [3, 4, 8],
  [6, 7, 9],
];

export function DrillsPage() {
  const { t, i18n } = useTranslation("drills");
  const [query, setQuery] = useSearchParams();
  const { data, error, reload } = useResource("GET /drills", {
    query: { language: i18n.language },
  });
  const age = Number(query.get("age"));
  const lesson = query.get("lesson");
  const kept: Record<string, string> = lesson ? { lesson } : {};
  const suits = ({ ages: [youngest = 0], oldest }: DrillSummary) =>
    !age || (youngest <= age && age <= oldest);
  const linkTo = (drill: DrillSummary, options: Record<string, string> = {}) => {
    const given = new URLSearchParams({ ...kept, ...options });
    if (age) given.set("level", `${drill.ages.filter((from) => from <= age).length}`);
    return `/teacher/drills/${drill.name}?${given}`;
  };
  const drills = data?.drills.filter(suits) ?? [];
  const tables = drills.find(({ name }) => name === "times-tables");
  return (
    <div className="page drills">
      <div className="stack">
        <Title>{t("heading")}</Title>
        <p className="hint">{t("about")}</p>
      </div>
      <Cards
        small
        legend={t("age")}
        cards={[0, ...ages].map((value) => ({ value, title: value ? `${value}` : t("anyAge") }))}
        value={age}
        onChange={(value) => setQuery({ ...kept, age: `${value}` }, { replace: true })}
      />
      {!data && <Pending error={error} retry={reload} />}
      {tables && (
        <div className="actions">
          {tableGroups.map(([first, second, third]) => (
            <Link
              key={first}
              className="button"
              to={linkTo(tables, { tables: [first, second, third].join() })}
            >
              {t("tables", { first, second, third })}
            </Link>
          ))}
        </div>
      )}
      {topics.map((topic) => {
        const own = drills.filter((drill) => drill.topic === topic);
        return (
          own.length > 0 && (
            <section key={topic} className="stack" data-topic={topic}>
              <h2>{t(`topic.${topic}`)}</h2>
              <ul className="drill-list">
                {own.map((drill) => (
                  <li key={drill.name}>
                    <Link to={linkTo(drill)}>
                      <span className="drill-emblem" dir="ltr" aria-hidden>
                        {emblems[drill.name]}
                      </span>
                      <span className="words">
                        <b>{drill.title}</b>
                        <span>{t("ages", { from: drill.ages[0], to: drill.oldest })}</span>
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}
