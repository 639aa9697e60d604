import { Printer, RefreshCw } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import type { ClassDetails, ClassPupil, PupilChange } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import type { Resource } from "../data/useResource.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { RenameForm } from "../parts/RenameForm.tsx";
import { SupportSwitches } from "../parts/Supports.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { DataActions } from "./DataActions.tsx";

interface Props {
  pupil: ClassPupil;
  showCode: boolean;
  resource: Resource<ClassDetails>;
  close: () => void;
}

export function PupilDialog({ pupil, showCode, resource, close }: Props) {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const { id, name, code, support } = pupil;
  const [oldCode] = useState(code);
  const change = (fields: PupilChange, done?: () => void) =>
    api("POST /pupils/{id}", { id, body: fields }).then((details) => {
      resource.set(details);
      done?.();
    }, complain);
  const rename = (next: string) =>
    change({ name: next }, () =>
      toast({ text: t("rename.done", { name: isolate(next) }), undo: () => change({ name }) }),
    );
  const renew = () => change({ newCode: true }, () => toast({ text: t("cards.renewed") }));
  return (
    <Dialog title={name} close={close}>
      <RenameForm name={name} rename={rename} />
      <SupportSwitches support={support} save={(next) => change({ support: next })} />
      <div className="field">
        <h3>{t("cards.card")}</h3>
        <div className="actions">
          {(showCode || code !== oldCode) && <b className="card-code chip">{code}</b>}
          <Link className="button" to={`cards?pupil=${id}`}>
            <Printer />
            {t("cards.printOne")}
          </Link>
          <button type="button" className="button" onClick={renew}>
            <RefreshCw />
            {t("cards.renew")}
          </button>
        </div>
        <p className="hint">{t("cards.renewHint")}</p>
      </div>
      <DataActions
        owner="pupils"
        id={id}
        name={name}
        erase={t("erase.pupil")}
        whatGoes={t("erase.pupilGoes")}
        erased={() => {
          close();
          void resource.reload();
        }}
      />
    </Dialog>
  );
}
