import { ChevronRight, Users } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import { api } from "../../api/http.ts";
import { byName } from "../data/format.ts";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { ClassForm } from "./ClassForm.tsx";

const gains = ["cards", "review", "chart", "private"];

export function ClassesPage() {
  const { t } = useTranslation("teacher");
  const id = useId();
  const navigate = useNavigate();
  const { data, error, reload } = useResource("GET /classes");
  return (
    <div className="page">
      <Title>{t("classes.heading")}</Title>
      <div className="room-top classes-top">
        {!data && <Pending error={error} retry={reload} />}
        {data?.classes.length === 0 && (
          <section className="panel invitation">
            <h2>{t("classes.optional")}</h2>
            <ul className="gains">
              {gains.map((gain) => (
                <li key={gain}>{t(`classes.gain.${gain}`)}</li>
              ))}
            </ul>
          </section>
        )}
        {data && data.classes.length > 0 && (
          <ul className="stack">
            {byName(data.classes).map(({ id, name, pupils }) => (
              <li key={id}>
                <Link className="panel class-link" to={`/teacher/classes/${id}`}>
                  <Users className="emblem" />
                  <span className="words grow">
                    <b>
                      <bdi>{name}</bdi>
                    </b>{" "}
                    <span>{t("pupils", { count: pupils })}</span>
                  </span>
                  <ChevronRight className="mirrored" />
                </Link>
              </li>
            ))}
          </ul>
        )}
        <section className="panel stack">
          <h2>{t("classes.make")}</h2>
          <ClassForm
            send={(list, form) =>
              api("POST /classes", { body: { ...list, name: String(form.get("name")) } })
            }
            button={t("classes.create")}
            done={(made) => navigate(`/teacher/classes/${made.id}`)}
          >
            <div className="field">
              <label htmlFor={id}>{t("classes.name")}</label>
              <input id={id} name="name" type="text" dir="auto" required autoComplete="off" />
            </div>
          </ClassForm>
        </section>
      </div>
    </div>
  );
}
