import { useTranslation } from "react-i18next";
import type { ConsolePupil } from "../../api/protocol.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import type { Give } from "../parts/useOrders.ts";
import { setStanding } from "./pupilOrders.ts";

/** Removed and banned pupils. They are folded away, since their names may be why. */
export function OutList({ pupils, give }: { pupils: ConsolePupil[]; give: Give }) {
  const { t } = useTranslation("teacher");
  return (
    <Disclosure summary={t("console.out", { total: pupils.length })}>
      <ul className="panel lines out-list">
        {pupils.map((pupil) => (
          <li key={pupil.seat}>
            <bdi>{pupil.name}</bdi>
            <span className={`chip ${pupil.standing}`}>{t(`standing.${pupil.standing}`)}</span>
            <button
              type="button"
              className="button small"
              aria-label={`${t("console.letBack")}: ${pupil.name}`}
              onClick={() => setStanding(give, [pupil], "seated")}
            >
              {t("console.letBack")}
            </button>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
