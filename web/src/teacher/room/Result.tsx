import { Presentation, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import type { Ending, Settings, View } from "../../api/protocol.ts";
import { usePieceName } from "../../ui/usePieceName.ts";

interface Props {
  code: string;
  view: View;
  ending: Ending;
  settings: Settings;
  /** What to do next. */
  children: ReactNode;
}

export function Result({ code, view, ending: { winners, cause }, settings, children }: Props) {
  const { t, i18n } = useTranslation("teacher");
  const nameOf = usePieceName();
  const headline = () => {
    if (view.round === 0) return t("result.unplayed");
    if (settings.gameMode === "coop") return t(winners.length ? "result.class" : "result.boss");
    const names = winners.map((crew) =>
      settings.gameMode === "team" ? t(`common:team.${view.crews[crew]?.team}`) : nameOf(crew),
    );
    const who = new Intl.ListFormat(i18n.language).format(new Set(names));
    return t("result.won", { who });
  };
  return (
    <section className="panel result screen-only">
      <Trophy className="emblem" />
      <div>
        <h2>{headline()}</h2>
        {view.round > 0 && <p>{t(`result.cause.${cause}`, { round: view.round })}</p>}
        {view.standWon && <p>{t("lead:stand.won")}</p>}
      </div>
      <div className="actions">
        {view.round > 0 && (
          <a className="button" href={at(`/stage/${code}`)} target="_blank" rel="noreferrer">
            <Presentation />
            {t("result.podium")}
          </a>
        )}
        {children}
      </div>
    </section>
  );
}
