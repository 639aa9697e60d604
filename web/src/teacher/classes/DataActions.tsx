import { Download, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import { api } from "../../api/http.ts";
import { isolate } from "../../ui/isolate.ts";
import { csvLink } from "../data/format.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";

interface Props {
  /** The route of a class or a pupil. */
  owner: string;
  name: string;
  erase: string;
  whatGoes: string;
  erased: () => void;
}

/** Takes out, or erases, all that is kept about a class or a pupil. */
export function DataActions({ owner, name, erase, whatGoes, erased }: Props) {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const named = { name: isolate(name) };
  const act = () =>
    api("DELETE", owner).then(() => {
      toast({ text: t("erase.done", named) });
      erased();
    }, complain);
  return (
    <div className="actions">
      <a className="button" href={csvLink(owner)} download>
        <Download />
        {t("export.csv")}
      </a>
      <a className="button" href={at(`/api/v1${owner}/export.json`)} download>
        <Download />
        {t("export.json")}
      </a>
      <ConfirmButton
        heading={t("erase.heading", named)}
        hint={whatGoes}
        cancel={t("erase.cancel")}
        confirm={t("erase.confirm")}
        act={act}
      >
        <Trash2 />
        {erase}
      </ConfirmButton>
    </div>
  );
}
