import { Star } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { PowerCard } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { tileIcons } from "../../ui/icons.ts";
import { ChestPicture, PowerPicture } from "../../ui/Power.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { tileStyle } from "../board/OptionLabel.tsx";
import { SmallMap } from "../map/SmallMap.tsx";
import { useSeat, useSeatDraft } from "../seat.ts";
import { ReadAloud } from "../support/ReadAloud.tsx";
import { usePicking } from "../usePicking.ts";
import type { Opening } from "./useChest.ts";

/** A card's name, and what it does. */
function useWords() {
  const { t } = useTranslation("controller");
  const { view, me, settings } = useSeat();
  const nameOf = usePieceName(view.boss?.id);
  return ({ power, amount, target = me.crew }: PowerCard) => ({
    name: t(`common:power.${power}`),
    does: t(`chest.does.${power}`, { amount, who: nameOf(target), context: settings.gameMode }),
  });
}

function Choosing({ cards, choose }: { cards: PowerCard[]; choose: (card: PowerCard) => void }) {
  const { t } = useTranslation("controller");
  const wordsOf = useWords();
  const ready = usePicking(cards.length, (position) => cards[position] && choose(cards[position]));
  const spoken = cards.map(wordsOf).map(({ name, does }) => `${name}: ${does}`);
  return (
    <>
      <div className="row chest-heading">
        <span className="hop">
          <ChestPicture size="4rem" open />
        </span>
        <Heading>{t("chest.pick")}</Heading>
        <ReadAloud ours={[t("chest.pick"), ...spoken]} />
      </div>
      <div className="power-cards">
        {cards.map((card) => (
          <button
            key={card.power}
            type="button"
            className="button power-card"
            data-stars={card.stars}
            disabled={!ready}
            onClick={() => choose(card)}
          >
            <PowerPicture power={card.power} size="4rem" />
            <span>
              <b>{wordsOf(card).name}</b> {wordsOf(card).does}
            </span>
            <span className="stars" role="img" aria-label={t("chest.stars", { stars: card.stars })}>
              {[1, 2, 3].slice(0, card.stars).map((star) => (
                <Star key={star} />
              ))}
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

function Laying({
  card,
  play,
  back,
}: {
  card: PowerCard;
  play: Opening["play"];
  back: () => void;
}) {
  const { t } = useTranslation("controller");
  const { board, me } = useSeat();
  const { spots, power, target = me.crew } = card;
  const ready = usePicking(spots.length, (position) => play(card, spots[position]));
  const lay = (position: number) => ready && play(card, spots[position]);
  return (
    <>
      <div className="row chest-heading">
        <PowerPicture power={power} size="3rem" />
        <Heading>{t(`chest.where.${power}`)}</Heading>
      </div>
      <p className="progress">{t("chest.double")}</p>
      <SmallMap piece={target} pins={spots} pick={lay} />
      <div className="spots">
        {[...spots.entries()].map(([position, tile]) => {
          const type = board?.tiles[tile]?.type ?? "normal";
          const Icon = tileIcons[type];
          return (
            <button
              key={tile}
              type="button"
              className="button spot"
              aria-label={`${position + 1}: ${t(`common:tile.${type}`)}`}
              disabled={!ready}
              onClick={() => lay(position)}
            >
              <b>{position + 1}</b>
              <Icon style={tileStyle(type)} />
            </button>
          );
        })}
      </div>
      <button type="button" className="link" onClick={back}>
        {t("chest.back")}
      </button>
    </>
  );
}

/** A full chest: the pupil picks one of three cards and, for a coin or a snare, its place. */
export function ChestScreen({ cards, play }: Opening) {
  const { me } = useSeat();
  const [power, setPower] = useSeatDraft("card", `${me.chest?.opened}`, "");
  const held = cards.find((card) => card.power === power);
  if (held) return <Laying card={held} play={play} back={() => setPower("")} />;
  const choose = (card: PowerCard) => (card.spots.length > 0 ? setPower(card.power) : play(card));
  return <Choosing cards={cards} choose={choose} />;
}
