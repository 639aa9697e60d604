import { useTranslation } from "react-i18next";
import { Prose } from "../../ui/Prose.tsx";
import { KrakenFace } from "../board/Portrait.tsx";

/** An answer for the pupil to judge. */
export function Proposal({ answer }: { answer: string }) {
  const { t } = useTranslation("controller");
  return (
    <div className="proposal">
      <KrakenFace size="3.5rem" />
      <p>
        <small>{t("sprint.proposed")}</small>{" "}
        <b dir="auto">
          <Prose text={answer} />
        </b>
      </p>
    </div>
  );
}
