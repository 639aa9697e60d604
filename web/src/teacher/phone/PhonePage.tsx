import { Smartphone } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { PhoneList } from "../../api/protocol.ts";
import { CertificateWarning } from "../../ui/CertificateWarning.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useResource } from "../data/useResource.ts";
import { explain, Notice, Pending } from "../parts/Failure.tsx";
import { Field } from "../parts/Field.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";

/** Pairs a phone as a private console. Nothing here is secret, so it can be done on the projector. */
export function PhonePage() {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const { data, error, reload, set } = useResource("GET /phones");
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const done = (text: string) => (phones: PhoneList) => {
    set(phones);
    setCode("");
    setProblem("");
    toast({ text });
  };
  const pair = (event: SubmitEvent) => {
    event.preventDefault();
    api("POST /phones", { body: { code } }).then(done(t("phone.paired")), (failure) =>
      setProblem(explain(failure)),
    );
  };
  const forget = () => api("DELETE /phones").then(done(t("phone.forgotten")), complain);
  return (
    <div className="page">
      <div className="stack">
        <Title>{t("phone.heading")}</Title>
        <p>{t("phone.about")}</p>
      </div>
      {!data && <Pending error={error} retry={reload} />}
      {data && (
        <div className="pairing">
          <section className="panel stack">
            <h2>{t("phone.scan")}</h2>
            <QrCode text={data.url} label={t("phone.qr")} />
            <p className="hint" dir="ltr">
              {data.url}
            </p>
            {data.warns && <CertificateWarning host={new URL(data.url).hostname} />}
          </section>
          <form className="panel stack" onSubmit={pair}>
            <h2>{t("phone.type")}</h2>
            <p>{t("phone.ownOnly")}</p>
            <Field label={t("phone.code")} value={code} onChange={setCode} />
            {problem && <Notice bad>{problem}</Notice>}
            <button type="submit" className="button primary" disabled={!code.trim()}>
              <Smartphone />
              {t("phone.pair")}
            </button>
            {data.paired > 0 && (
              <>
                <p>{t("phone.count", { count: data.paired })}</p>
                <button type="button" className="button" onClick={forget}>
                  {t("phone.forget")}
                </button>
              </>
            )}
          </form>
        </div>
      )}
    </div>
  );
}
