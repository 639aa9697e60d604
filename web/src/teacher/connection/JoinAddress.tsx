import { useTranslation } from "react-i18next";
import { QrCode } from "../../ui/QrCode.tsx";

/** Where pupils go, to type or to scan. */
export function JoinAddress({ address, code }: { address: string; code?: string }) {
  const { t } = useTranslation("teacher");
  const link = `${location.protocol}//${address}/${code ? `join/${code}` : ""}`;
  return (
    <div className="invite">
      <dl>
        <dt>{t("invite.address")}</dt>
        <dd className="address">
          <bdi dir="ltr">{address}</bdi>
        </dd>
        {code && (
          <>
            <dt>{t("invite.code")}</dt>
            <dd className="code">{code}</dd>
          </>
        )}
      </dl>
      <QrCode text={link} label={t("invite.qr", { link })} />
    </div>
  );
}
