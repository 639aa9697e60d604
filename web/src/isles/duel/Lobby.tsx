import { Glasses } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { secureOrigin } from "../../api/address.ts";
import { CertificateWarning } from "../../ui/CertificateWarning.tsx";
import { Panel } from "../frame/Panel.tsx";
import type { Seek, Skill } from "../wire.ts";
import { Callings, keptCalling } from "./CallingPicker.tsx";
import type { Vr } from "./useVr.ts";

const rivals: (Skill | undefined)[] = ["easy", "normal", "hard", undefined];

interface Props {
  last?: Seek;
  vr: Vr;
  seek(seek: Seek): void;
}

/** In free play, a pupil picks a class and a rival. */
export function Lobby({ last, vr, seek }: Props) {
  const { t } = useTranslation("duel");
  const [wanted, setWanted] = useState<Seek>(
    last ?? { type: "seek", calling: keptCalling(), bot: "easy" },
  );
  const [crossing, setCrossing] = useState(false);
  if (crossing) {
    return (
      <Panel key="crossing" title={t("vr.secure")}>
        <CertificateWarning host={location.hostname} />
        <button
          type="button"
          className="button go"
          onClick={() => location.assign(secureOrigin() + location.pathname)}
        >
          {t("controller:pocket.goOn")}
        </button>
        <button type="button" className="link" onClick={() => setCrossing(false)}>
          {t("controller:pocket.notNow")}
        </button>
      </Panel>
    );
  }
  return (
    <Panel title={t("lobby.heading")}>
      <Callings picked={wanted.calling} pick={(calling) => setWanted({ ...wanted, calling })} />
      <div className="isle-pair callings">
        {rivals.map((bot) => (
          <button
            key={bot ?? "classmate"}
            type="button"
            className="button"
            aria-pressed={bot === wanted.bot}
            onClick={() => setWanted({ ...wanted, bot })}
          >
            {t(bot ? `lobby.${bot}` : "classmate")}
          </button>
        ))}
      </div>
      <button type="button" className="button go" onClick={() => seek(wanted)}>
        {t("lobby.go")}
      </button>
      {vr.support !== "no" && (
        <button
          type="button"
          className="button"
          onClick={() => (vr.support === "yes" ? vr.wear(() => seek(wanted)) : setCrossing(true))}
        >
          <Glasses /> {t("vr.play")}
        </button>
      )}
      {vr.refused && <p role="alert">{t("vr.refused")}</p>}
    </Panel>
  );
}
