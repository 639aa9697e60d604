import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Town } from "../../api/protocol.ts";
import { prefer, preference } from "../../ui/preferences.ts";
import { Panel } from "../frame/Panel.tsx";
import { futureIcons } from "./icons.ts";
import { futures } from "./load.ts";

interface Props {
  town: Town;
  again(): void;
  finish(): void;
}

/** Beyond the portal: what the future gained and cost, and which others this device has seen. */
export function Epilogue({ town: { future }, again, finish }: Props) {
  const { t } = useTranslation("flood");
  const [seen] = useState(() =>
    futures.filter((each) => each === future || preference("futures")?.includes(each)),
  );
  useEffect(() => prefer("futures", seen.join()), [seen]);
  return (
    <Panel title={t("epilogue.heading")}>
      <dl className="flood-balance">
        {(["gains", "costs"] as const).map((side) => (
          <div key={side} data-side={side}>
            <dt>{t(`epilogue.${side}`)}</dt>
            <dd>{t(`${side}.${future}`)}</dd>
          </div>
        ))}
      </dl>
      <p>{t("epilogue.seen", { seen: seen.length, all: futures.length })}</p>
      <ul className="flood-futures">
        {futures.map((each) => {
          const Icon = futureIcons[each];
          return (
            <li key={each}>
              <span className="flood-badge" data-future={seen.includes(each) ? each : "unseen"}>
                {seen.includes(each) ? <Icon /> : "?"}
              </span>
              {t(`common:future.${each}`)}
            </li>
          );
        })}
      </ul>
      <div className="isle-pair">
        <button type="button" className="button go" onClick={again}>
          {t("again")}
        </button>
        <button type="button" className="button" onClick={finish}>
          {t("isles:menu.mainMenu")}
        </button>
      </div>
    </Panel>
  );
}
