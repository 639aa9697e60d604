import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { ApiError } from "../../api/http.ts";
import type { ClassDetails } from "../../api/protocol.ts";
import { type Resource, useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";

interface Props {
  children: (details: ClassDetails, resource: Resource<ClassDetails>) => ReactNode;
}

/** Loads the class that the address names. */
export function WithClass({ children }: Props) {
  const { t } = useTranslation("teacher");
  const { id = "" } = useParams();
  const resource = useResource("GET /classes/{id}", { id });
  const { data, error, reload } = resource;
  if (error instanceof ApiError && error.status === 404) {
    return (
      <div className="stack">
        <Title>{t("classes.gone")}</Title>
        <p>
          {t("live.goneHint")} <Link to="/teacher/classes">{t("classes.all")}</Link>
        </p>
      </div>
    );
  }
  return data ? children(data, resource) : <Pending error={error} retry={reload} />;
}
