import { useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import type { Ending as GameEnding } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { Island } from "../../ui/Island.tsx";
import { placeToTell } from "../../ui/place.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { useSeat } from "../seat.ts";
import { Shells } from "../shop/Shells.tsx";
import { Found, OwnAwards, Shop } from "../shop/Shop.tsx";
import { PersonalBest } from "./PersonalBest.tsx";

interface Props {
  ending: GameEnding;
  /** The link that a practice game was opened by. */
  practice?: string;
  leave: () => void;
}

export function Ending({ ending, practice, leave }: Props) {
  const { t } = useTranslation("controller");
  const { view, me, crew, settings } = useSeat();
  const nameOf = usePieceName();
  const [shopping, setShopping] = useState(false);
  if (shopping) return <Shop close={() => setShopping(false)} />;
  const context = settings.gameMode;
  const played = view.round > 0;
  const won = played && ending.winners.includes(me.crew);
  const result = () => {
    if (!played) return t("end.unplayed");
    if (won) return t("end.won", { context });
    if (context === "coop") return t("end.bossWon");
    if (context === "team") return t("end.otherTeam", { team: t(`common:team.${1 - crew.team}`) });
    const count = placeToTell(ending.places, me.crew);
    return t(count ? "end.place" : "end.sailed", { crew: nameOf(me.crew), count, ordinal: true });
  };
  return (
    <div className="middle">
      <Heading>{t("end.heading")}</Heading>
      <div className="on-island">
        <Island />
        <div className={won ? "hop" : undefined}>
          <Avatar look={me.look} size="6em" mood={won ? "cheering" : "happy"} />
        </div>
      </div>
      <section className={won ? "card stack good pop" : "card stack pop"}>
        <h2>{result()}</h2>
        {played && (
          <p>
            {t("end.trophies", { count: crew.trophies, context })} ·{" "}
            {t("end.points", { count: crew.points })}
          </p>
        )}
      </section>
      {me.found.map((extra) => (
        <Found key={extra} extra={extra} />
      ))}
      {me.awards.length > 0 && <OwnAwards />}
      {me.answered > 0 && <PersonalBest />}
      <button type="button" className="button shop-door" onClick={() => setShopping(true)}>
        {t("shop.heading")} <Shells />
      </button>
      {practice && ending.cause === "teacher" && <p>{t("practice.stopped")}</p>}
      <button
        type="button"
        className="button go"
        onClick={practice ? () => location.assign(at(practice)) : leave}
      >
        {t(practice ? "practice.again" : "end.another")}
      </button>
    </div>
  );
}
