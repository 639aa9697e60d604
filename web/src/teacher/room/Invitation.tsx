import { Wifi } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { RoomDetails } from "../../api/protocol.ts";
import { JoinAddress } from "../connection/JoinAddress.tsx";
import { useAddress } from "../connection/useAddress.ts";
import { Switch } from "../parts/Switch.tsx";
import type { Give } from "../parts/useOrders.ts";

interface Props {
  details: RoomDetails;
  locked: boolean;
  give: Give;
}

/** How pupils get in. */
export function Invitation({
  details: { code, joinUrl, addresses, classId },
  locked,
  give,
}: Props) {
  const { t } = useTranslation("teacher");
  const [address = new URL(joinUrl).host] = useAddress(addresses);
  return (
    <section className="panel invitation" aria-label={t("invite.label")}>
      <JoinAddress address={address} code={code} />
      {locked ? (
        <p>{t("invite.locked", { context: classId === undefined ? undefined : "class" })}</p>
      ) : (
        classId !== undefined && <p>{t("invite.cards")}</p>
      )}
      <div className="spread">
        <Switch
          label={t("invite.lock")}
          on={locked}
          onChange={(on) => give({ type: "lock", locked: on })}
        />
        <Link className="with-icon" to={`/teacher/connection?room=${code}`}>
          <Wifi />
          {t("invite.trouble")}
        </Link>
      </div>
    </section>
  );
}
