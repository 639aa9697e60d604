import { useTranslation } from "react-i18next";
import type { Config } from "../../api/protocol.ts";
import { changesFor, wayOf, ways } from "../data/ways.ts";
import { Cards } from "./Cards.tsx";
import { WayPicture } from "./WayPicture.tsx";

interface Props {
  config: Config;
  change: (fields: Partial<Config>) => void;
}

/** The ways to play, each with what it is for and how long it would take on this set. */
export function WayCards({ config, change }: Props) {
  const { t } = useTranslation("teacher");
  const lengthOf = ({ minutes }: Partial<Config>) =>
    minutes === undefined
      ? t("ways.minutesLed", { minutes: config.minutesLed })
      : t("ways.minutes", { minutes });
  return (
    <div className="ways">
      <Cards
        hideLegend
        repeatable
        legend={t("ways.legend")}
        value={wayOf(config)}
        onChange={(way) => change(changesFor(way, config))}
        cards={ways.map((way) => ({
          value: way,
          title: t(`ways.${way}.name`),
          picture: <WayPicture way={way} />,
          text: (
            <>
              {t(`ways.${way}.for`)} <small>{lengthOf(changesFor(way, config))}</small>
            </>
          ),
        }))}
      />
    </div>
  );
}
