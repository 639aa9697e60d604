import { Check, House, type LucideIcon } from "lucide-react";
import { useTranslation } from "react-i18next";
import { futureIcons, toolIcons } from "../icons.ts";
import type { Tide } from "./tide.ts";

interface MeterProps {
  name: string;
  Icon: LucideIcon;
  value: number;
  most: number;
  needed: number;
  figure: string;
}

function Meter({ name, Icon, value, most, needed, figure }: MeterProps) {
  const { t } = useTranslation("flood");
  const percent = (amount: number) => `${Math.min(100, (amount / most) * 100)}%`;
  return (
    <div className="flood-meter" data-meter={name} data-enough={value >= needed}>
      <dt>
        <Icon /> {t(`meter.${name}`)}
      </dt>
      <dd>
        <span className="flood-bar">
          <span style={{ inlineSize: percent(value) }} />
          {needed < most && <i style={{ insetInlineStart: percent(needed) }} />}
        </span>
        <bdi dir="ltr">{figure}</bdi>
        {value >= needed && <Check />}
      </dd>
    </div>
  );
}

/** The three figures that decide the future, and the one that they point to. */
export function Meters({ tide }: { tide: Tide }) {
  const { t } = useTranslation("flood");
  const { dryPercent, mangroves, dams } = tide.shore.meters;
  const { leastDryPercent, mangrovesForNature, damsForIndustry } = tide.setup.tuning;
  const { future } = tide.forecast;
  const Icon = futureIcons[future];
  const count = (value: number, needed: number) => ({
    value,
    needed,
    most: needed,
    figure: `${value} / ${needed}`,
  });
  return (
    <div className="card flood-meters">
      <p className="flood-coming" role="status">
        <span key={future} className="flood-badge" data-future={future}>
          <Icon />
        </span>
        <span>
          {t("coming")} <b>{t(`common:future.${future}`)}</b>
        </span>
      </p>
      <dl>
        <Meter
          name="dry"
          Icon={House}
          value={dryPercent}
          most={100}
          needed={leastDryPercent}
          figure={`${dryPercent}%`}
        />
        <Meter
          name="mangroves"
          Icon={toolIcons.mangrove}
          {...count(mangroves, mangrovesForNature)}
        />
        <Meter name="dams" Icon={toolIcons.dam} {...count(dams, damsForIndustry)} />
      </dl>
    </div>
  );
}
