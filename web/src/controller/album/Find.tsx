import { useTranslation } from "react-i18next";
import type { Extra } from "../../api/protocol.ts";
import { ThingPicture } from "../../ui/things/drawing.tsx";
import { sets } from "../../ui/things/things.ts";
import { useSeat } from "../seat.ts";
import { WearButton } from "./WearButton.tsx";

export function Find({ extra }: { extra: Extra }) {
  const { t } = useTranslation("album");
  const { me } = useSeat();
  const set = sets.find(({ extras }) => extras.includes(extra));
  const have = set?.extras.filter((each) => me.extras.includes(each)).length;
  return (
    <section className="card album-find pop">
      <div className="album-rays">
        <ThingPicture extra={extra} size="5rem" />
      </div>
      <div>
        <div role="status">
          <p>{t("found")}</p>
          <h2>{t(`things:name.${extra}`)}</h2>
        </div>
        <p className="hint">
          {t(`things:set.${set?.name}`)} · {t("progress", { have, total: set?.extras.length })}
        </p>
        <WearButton extra={extra} />
      </div>
    </section>
  );
}
