import { useTranslation } from "react-i18next";
import { useSeat } from "./seat.ts";
import { Shells } from "./shop/Shells.tsx";
import { useReady } from "./usePicking.ts";

// They come up where the answers were, as the time runs out under a pupil's finger.
const lateTapMs = 1000;

interface Props {
  openShop: () => void;
  giveUpSeat: () => void;
}

/** What a pupil may do while the game does not need them. */
export function Pastimes({ openShop, giveUpSeat }: Props) {
  const { t } = useTranslation("controller");
  const { me, view } = useSeat();
  const ready = useReady(lateTapMs) || view.status === "lobby";
  return (
    <div className="pastimes">
      <button type="button" className="button shop-door" disabled={!ready} onClick={openShop}>
        {t("shop.heading")} <Shells />
      </button>
      <button type="button" className="link" disabled={!ready} onClick={giveUpSeat}>
        {t("name.notMe", { name: me.name })}
      </button>
    </div>
  );
}
