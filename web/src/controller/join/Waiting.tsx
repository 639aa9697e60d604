import { useTranslation } from "react-i18next";
import type { Me } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";

/** A guest who has come after a class game began. */
export function Waiting({ me, withCard }: { me: Me; withCard: () => void }) {
  const { t } = useTranslation("controller");
  return (
    <main className="screen centred">
      <p className="hop">
        <Avatar look={me.look} size="7em" />
      </p>
      <Heading className="waiting">{t("standing.waiting")}</Heading>
      <p>{t("standing.waitingHint", { name: me.name })}</p>
      <button type="button" className="button" onClick={withCard}>
        {t("card.with")}
      </button>
    </main>
  );
}
