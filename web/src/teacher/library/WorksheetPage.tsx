import { ArrowLeft, Printer } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Switch } from "../parts/Switch.tsx";
import { Title } from "../parts/Title.tsx";
import { Answered, Asked } from "./Worksheet.tsx";

/** A set on paper, with its key on a page of its own. */
export function WorksheetPage() {
  const { t } = useTranslation("library");
  const { id = "" } = useParams();
  const { data, error, reload } = useResource("GET /sets/{id}/worksheet", { id });
  const [withKey, setWithKey] = useState(true);
  if (!data) return <Pending error={error} retry={reload} />;
  const numbered = [...data.questions.entries()];
  return (
    <div className="page">
      <div className="spread screen-only">
        <Link className="button" to={`/teacher/library/${id}`}>
          <ArrowLeft className="mirrored" />
          {t("teacher:step.back")}
        </Link>
        <Switch label={t("worksheet.withKey")} on={withKey} onChange={setWithKey} />
        <button type="button" className="button primary" onClick={() => print()}>
          <Printer />
          {t("worksheet.print")}
        </button>
      </div>
      <section className="panel worksheet">
        <Title>{data.title}</Title>
        <p className="blanks">
          <span>{t("worksheet.name")}</span>
          <span>{t("worksheet.date")}</span>
        </p>
        <ol>
          {numbered.map(([place, question]) => (
            <li key={place} dir="auto">
              <Asked question={question} />
            </li>
          ))}
        </ol>
      </section>
      {withKey && (
        <section className="panel worksheet answer-key">
          <h2>{t("worksheet.key", { title: data.title })}</h2>
          <ol>
            {numbered.map(([place, question]) => (
              <li key={place}>
                <Answered question={question} />
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
