import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Town } from "../../api/protocol.ts";
import { Panel } from "../frame/Panel.tsx";
import { futureIcons } from "./icons.ts";

/** Which future a play has led to, and why. */
export function Outcome({ town, children }: { town: Town; children: ReactNode }) {
  const { t } = useTranslation("flood");
  const { future, dryPercent } = town;
  const Icon = futureIcons[future];
  return (
    <Panel className="flood-outcome" title={t("outcome", { future: t(`common:future.${future}`) })}>
      <p className="row">
        <span className="flood-badge" data-future={future}>
          <Icon />
        </span>
        {t(`because.${future}`, { percent: dryPercent })}
      </p>
      {children}
    </Panel>
  );
}
