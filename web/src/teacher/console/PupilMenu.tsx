import { Ban, MonitorSmartphone, UserMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { ConsolePupil, HandoverCode, Standing } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { isolate } from "../../ui/isolate.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { Cards } from "../parts/Cards.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { RenameForm } from "../parts/RenameForm.tsx";
import { SupportSwitches } from "../parts/Supports.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import type { Give } from "../parts/useOrders.ts";
import { reseat, setStanding } from "./pupilOrders.ts";

interface Props {
  code: string;
  pupil: ConsolePupil;
  crews: number;
  give: Give;
  showPrivate: boolean;
  privacySwitch: ReactNode;
  close: () => void;
}

export function PupilMenu({ code, pupil, crews, give, showPrivate, privacySwitch, close }: Props) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const nameOf = usePieceName();
  const [handover, setHandover] = useState<HandoverCode>();
  const { seat, name } = pupil;
  const rename = (next: string) =>
    give(
      { type: "rename", seat, name: next },
      { text: t("rename.done", { name: isolate(next) }), undo: { type: "rename", seat, name } },
    );
  const put = async (standing: Standing) => {
    if (await setStanding(give, [pupil], standing)) close();
  };
  const hand = () =>
    api("POST /rooms/{code}/handover", { code, body: { seat } }).then(setHandover, complain);
  if (handover) {
    return (
      <Dialog key="handover" title={t("handover.heading", { name: isolate(name) })} close={close}>
        <p>{t("handover.steps", { code })}</p>
        <p className="code handover" dir="ltr">
          {handover.code}
        </p>
        <p className="hint">{t("handover.hint")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={name} close={close}>
      <RenameForm name={name} rename={rename} />
      <Cards
        small
        legend={t("console.crew")}
        value={pupil.crew}
        onChange={(crew) => reseat(give, pupil, crew, nameOf(crew))}
        cards={[...Array(crews).keys()].map((crew) => ({
          value: crew,
          title: nameOf(crew),
          picture: <CrewBadge crew={crew} size="1.35em" />,
        }))}
      />
      <div className="private-part">
        {privacySwitch}
        {showPrivate ? (
          <SupportSwitches
            support={pupil.support}
            save={(support) => give({ type: "set-support", seat, support })}
          />
        ) : (
          <p className="hint">{t("support.hidden")}</p>
        )}
      </div>
      <div className="actions">
        <button type="button" className="button" onClick={hand}>
          <MonitorSmartphone />
          {t("handover.button")}
        </button>
        <button type="button" className="button quiet" onClick={() => put("removed")}>
          <UserMinus />
          {t("console.remove")}
        </button>
        <button type="button" className="button quiet" onClick={() => put("banned")}>
          <Ban />
          {t("console.ban")}
        </button>
      </div>
      <p className="hint">{t("console.removeHint")}</p>
    </Dialog>
  );
}
