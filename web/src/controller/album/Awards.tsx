import { useTranslation } from "react-i18next";
import { Rosette } from "../../ui/awards/Rosette.tsx";
import { useSeat } from "../seat.ts";

/** The pupil's rarest award in full, and the titles of the rest. */
export function Awards() {
  const { t } = useTranslation("awards");
  const [best, ...rest] = useSeat().me.awards;
  if (!best) return null;
  return (
    <section className="card own-awards pop" aria-label={t("heading")}>
      <Rosette kind={best.kind} size="4rem" />
      <div>
        <h2>{t(`title.${best.kind}`)}</h2>
        <p>{t(`line.${best.kind}`, { count: best.count })}</p>
      </div>
      {rest.length > 0 && (
        <ul>
          {rest.map(({ kind }) => (
            <li key={kind} className="chip">
              <Rosette kind={kind} size="1.5rem" />
              {t(`title.${kind}`)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
