import { useTranslation } from "react-i18next";
import { useSeat } from "../seat.ts";
import { Scallop } from "./Scallop.tsx";

/** The pupil's shells, which jump when the number changes. */
export function Shells() {
  const { t } = useTranslation("controller");
  const count = useSeat().me.shells;
  return (
    <span
      key={count}
      className="chip shells pop"
      role="img"
      aria-label={t("shop.shells", { count })}
    >
      <Scallop />
      {count}
    </span>
  );
}
