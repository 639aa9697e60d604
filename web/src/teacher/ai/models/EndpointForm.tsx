import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import { Disclosure } from "../../parts/Disclosure.tsx";
import { explain, Notice } from "../../parts/Failure.tsx";
import { Field } from "../../parts/Field.tsx";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import type { Models } from "./useModels.ts";

/** The school's own OpenAI-style server, in place of a language model on this computer. */
export function EndpointForm({ models }: { models: Models }) {
  const { t } = useTranslation("ai");
  const toast = useToast();
  const complain = useComplain();
  const saved = models.list.data?.endpoint;
  const [url, setUrl] = useState(saved?.url ?? "");
  const [model, setModel] = useState(saved?.model ?? "");
  const [key, setKey] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    setRefusal(undefined);
    const endpoint = { url: url.trim(), model: model.trim(), key: key.trim() || undefined };
    api("POST /ai/endpoint", { body: endpoint })
      .then(models.list.set)
      .then(
        () => toast({ text: t("endpoint.saved") }),
        (error) => setRefusal(explain(error)),
      );
  };
  return (
    <>
      {saved && (
        <Notice>
          <p>{t("endpoint.inUse", { model: saved.model, url: saved.url })}</p>
          {models.mayChange && (
            <button
              type="button"
              className="button"
              onClick={() => api("DELETE /ai/endpoint").then(models.list.set, complain)}
            >
              {t("endpoint.stop")}
            </button>
          )}
        </Notice>
      )}
      {models.mayChange && (
        <Disclosure summary={t("endpoint.heading")}>
          <form className="stack" onSubmit={save}>
            <p>{t("endpoint.privacy")}</p>
            <div className="cards">
              <Field
                label={t("endpoint.url")}
                hint={t("endpoint.urlHint")}
                inputMode="url"
                dir="ltr"
                required
                maxLength={2000}
                value={url}
                onChange={setUrl}
              />
              <Field
                label={t("endpoint.model")}
                hint={t("endpoint.modelHint")}
                required
                value={model}
                onChange={setModel}
              />
              <Field
                label={t("endpoint.key")}
                hint={t("endpoint.keyHint")}
                type="password"
                autoComplete="new-password"
                maxLength={2000}
                value={key}
                onChange={setKey}
              />
            </div>
            {refusal && <Notice bad>{refusal}</Notice>}
            <div className="actions">
              <button type="submit" className="button">
                {t("endpoint.save")}
              </button>
            </div>
          </form>
        </Disclosure>
      )}
    </>
  );
}
