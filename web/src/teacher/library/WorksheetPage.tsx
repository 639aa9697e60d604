import { ArrowLeft, Printer } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import type { Question } from "../../api/protocol.ts";
import { Picture, Prose, withTolerance } from "../../ui/Prose.tsx";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Switch } from "../parts/Switch.tsx";
import { Title } from "../parts/Title.tsx";

function lettered(choices: string[]): [letter: string, choice: string][] {
  return choices.map((choice, place) => [String.fromCharCode(65 + place), choice]);
}

function keyOf({ choices, correct, tolerance }: Question): string[] {
  if (choices.length === 0) return withTolerance({ answers: correct, tolerance });
  const right = lettered(choices).filter(([, choice]) => correct.includes(choice));
  return right.map((pair) => pair.join(". "));
}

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
          {numbered.map(([place, { kind, text, picture, choices, matchCase }]) => (
            <li key={place} dir="auto">
              <p>
                <Prose text={text} /> {kind === "multi" && <i>({t("teacher:kind.multi")})</i>}
                {matchCase && <i>({t("form.matchCase")})</i>}
              </p>
              <Picture picture={picture} />
              <ul className={choices.length > 0 ? undefined : "blanks"}>
                {choices.length === 0 && <li>{t("worksheet.answer")}</li>}
                {lettered(choices).map(([letter, choice]) => (
                  <li key={letter}>
                    <b>{letter}</b>{" "}
                    <bdi>
                      <Prose text={choice} />
                    </bdi>
                  </li>
                ))}
              </ul>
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
                <b dir="auto">
                  <Prose text={keyOf(question).join(question.kind === "multi" ? " + " : " / ")} />
                </b>{" "}
                <bdi className="hint">
                  <Prose text={question.explanation} />
                </bdi>
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
