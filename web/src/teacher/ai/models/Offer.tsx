import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Purpose } from "../../../api/protocol.ts";
import { Pending } from "../../parts/Failure.tsx";
import { isOver } from "../jobs.ts";
import { Missing } from "./Missing.tsx";
import { ModelRow } from "./ModelRow.tsx";
import type { Models } from "./useModels.ts";

/** Stands where a feature lacks its model, and offers the download there and then. */
export function Offer({ purpose, models }: { purpose: Purpose; models: Models }) {
  const { t } = useTranslation("ai");
  const { data, error, reload } = models.list;
  if (!data) return error ? <Pending error={error} retry={reload} /> : null;
  if (models.has(purpose)) return <Missing purpose={purpose} models={models} />;
  if (models.mayChange === false) {
    return (
      <p className="offer">
        <b>{t(`offer.${purpose}`)}</b> {t("models.askFirst")}
      </p>
    );
  }
  const choices = data.models.filter((model) => model.purpose === purpose);
  const begun = choices.find(({ name }) => {
    const job = models.downloadOf(name);
    return job && !isOver(job);
  });
  const model = begun ?? choices.find(({ recommended }) => recommended);
  return (
    <div className="offer stack">
      <p>
        <b>{t(`offer.${purpose}`)}</b> {t(model ? "offer.once" : "offer.none")}{" "}
        <Link to="/teacher/models">{t("offer.others")}</Link>
      </p>
      <Missing purpose={purpose} models={models} />
      {model && <ModelRow model={model} models={models} />}
    </div>
  );
}

/** Says who will read what the teacher types: this computer, or the server that they named. */
export function Whereabouts({ models }: { models: Models }) {
  const { t } = useTranslation("ai");
  const { endpoint, models: all = [] } = models.list.data ?? {};
  const model = all.find(({ purpose, inUse }) => purpose === "language" && inUse);
  if (!endpoint && !model) return null;
  return (
    <p className="hint">
      {endpoint
        ? t("where.endpoint", { url: endpoint.url })
        : t("where.here", { title: model?.title })}{" "}
      {models.mayChange && <Link to="/teacher/models">{t("where.change")}</Link>}
    </p>
  );
}
