import { ArrowLeft, Printer } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";
import type { ClassDetails } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { byName } from "../data/format.ts";
import { Title } from "../parts/Title.tsx";
import { WithClass } from "./WithClass.tsx";

export function CardsPage() {
  return <WithClass>{(details) => <Sheet details={details} />}</WithClass>;
}

/** A card for each pupil, or with `?pupil=` for one, to print and cut out. */
function Sheet({ details }: { details: ClassDetails }) {
  const { t } = useTranslation("teacher");
  const only = useSearchParams()[0].get("pupil");
  const pupils = byName(details.pupils).filter(({ id }) => only === null || String(id) === only);
  return (
    <div className="page">
      <div className="stack screen-only">
        <div className="room-title">
          <Title>{t("cards.heading")}</Title>
          <span className="grow" />
          <Link className="button" to={`/teacher/classes/${details.id}`}>
            <ArrowLeft className="mirrored" />
            {t("cards.back")}
          </Link>
          <button type="button" className="button primary" onClick={() => print()}>
            <Printer />
            {t("report.print")}
          </button>
        </div>
        <p className="hint">{t("cards.hint")}</p>
      </div>
      <ul className="sheet">
        {pupils.map(({ id, name, code, look }) => (
          <li key={id}>
            <div className="card-name">
              <Avatar look={look} size="13mm" />
              <div>
                <h2>
                  <bdi>{name}</bdi>
                </h2>
                <p>
                  {t("common:product")} · <bdi>{details.name}</bdi>
                </p>
              </div>
            </div>
            <dl>
              <dt>{t("cards.address")}</dt>
              <dd dir="ltr">{details.address}</dd>
              <dt>{t("cards.code")}</dt>
              <dd className="card-code" dir="ltr">
                {code}
              </dd>
            </dl>
            <p>{t("cards.keep")}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
