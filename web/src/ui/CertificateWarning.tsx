import { useTranslation } from "react-i18next";

/** What a browser will say of the program's own certificate, why, and how to go on. */
export function CertificateWarning({ host }: { host: string }) {
  const { t } = useTranslation();
  return (
    <div className="certificate-warning">
      <p>{t("warning.why")}</p>
      <ol>
        <li>{t("warning.check", { host: `\u2066${host}\u2069` })}</li>
        <li>{t("warning.advanced")}</li>
        <li>{t("warning.proceed")}</li>
      </ol>
      <p>{t("warning.elsewhere")}</p>
    </div>
  );
}
