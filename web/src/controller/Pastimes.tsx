import { Box, Volume2, VolumeX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { useSeat } from "./seat.ts";
import { Shells } from "./shop/Shells.tsx";
import { useReady } from "./usePicking.ts";

// They come up where the answers were, as the time runs out under a pupil's finger.
const lateTapMs = 1000;

interface Props {
  openShop: () => void;
  /** It is left out while the board is open. */
  openBoard?: () => void;
  sound: [boolean, () => void];
  giveUpSeat: () => void;
}

/** What a pupil may do while the game does not need them. */
export function Pastimes({ openShop, openBoard, sound: [on, toggle], giveUpSeat }: Props) {
  const { t } = useTranslation("controller");
  const { me, view } = useSeat();
  const ready = useReady(lateTapMs) || view.status === "lobby";
  return (
    <div className="pastimes">
      {openBoard && (
        <button type="button" className="button" disabled={!ready} onClick={openBoard}>
          <Box /> {t("pocket.open")}
        </button>
      )}
      <button type="button" className="button shop-door" disabled={!ready} onClick={openShop}>
        {t("shop.heading")} <Shells />
      </button>
      <button
        type="button"
        className="button"
        aria-label={t("sound")}
        aria-pressed={on}
        disabled={!ready}
        onClick={toggle}
      >
        {on ? <Volume2 /> : <VolumeX />}
      </button>
      <LanguagePicker />
      <button type="button" className="link" disabled={!ready} onClick={giveUpSeat}>
        {t("name.notMe", { name: me.name })}
      </button>
    </div>
  );
}
