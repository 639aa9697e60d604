import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import { TownPicture } from "../../../isles/flood/TownPicture.tsx";
import { useResource } from "../../data/useResource.ts";
import { useComplain } from "../../parts/Toaster.tsx";
import "./flood-desk.css";

const refreshMs = 4000;

/** The towns of the last break, without names. Only one that the teacher picks is projected. */
export function Towns({ code }: { code: string }) {
  const { t } = useTranslation("floodDesk");
  const complain = useComplain();
  const { data, set } = useResource("GET /rooms/{code}/towns", { code }, refreshMs);
  if (!data?.towns.length) return null;
  const show = (shown?: number) =>
    api("POST /rooms/{code}/towns", { code, body: { shown } }).then(set, complain);
  return (
    <section className="panel stack" aria-label={t("towns.heading")}>
      <h2>{t("towns.heading")}</h2>
      <p className="hint">{t("towns.about")}</p>
      <ul className="town-list">
        {data.towns.map((town, place) => {
          const isShown = place === data.shown;
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a town has only its place
            <li key={place}>
              <TownPicture town={town} decorative />
              <p id={`town-${place}`}>
                <b>{t(`common:future.${town.future}`)}</b>{" "}
                {t("towns.dry", { percent: town.dryPercent })}
              </p>
              <button
                type="button"
                className={isShown ? "button primary" : "button"}
                aria-describedby={`town-${place}`}
                onClick={() => show(isShown ? undefined : place)}
              >
                {t(isShown ? "towns.hide" : "towns.show")}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
