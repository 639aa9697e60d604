import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { RoomDetails } from "../../api/protocol.ts";
import { QrCode } from "../../ui/QrCode.tsx";
import { Cards } from "../parts/Cards.tsx";
import { Disclosure } from "../parts/Disclosure.tsx";

/** How pupils get in. */
export function Invitation({ details: { code, joinUrl, addresses } }: { details: RoomDetails }) {
  const { t } = useTranslation("teacher");
  const { protocol, host, pathname } = new URL(joinUrl);
  const [address, setAddress] = useState(host);
  const link = `${protocol}//${address}${pathname}`;
  return (
    <section className="panel invitation" aria-label={t("invite.label")}>
      <div className="invite">
        <dl>
          <dt>{t("invite.address")}</dt>
          <dd className="address" dir="ltr">
            {address}
          </dd>
          <dt>{t("invite.code")}</dt>
          <dd className="code" dir="ltr">
            {code}
          </dd>
        </dl>
        <QrCode text={link} label={t("invite.qr", { link })} />
      </div>
      <Disclosure summary={t("invite.trouble")}>
        <p>{t("invite.troubleHint")}</p>
        {addresses.length > 1 && (
          <Cards
            small
            legend={t("invite.others")}
            value={address}
            onChange={setAddress}
            cards={addresses.map((value) => ({ value, title: value }))}
          />
        )}
      </Disclosure>
    </section>
  );
}
