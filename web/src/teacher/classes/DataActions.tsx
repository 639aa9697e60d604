import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import { addressOf, api } from "../../api/http.ts";
import { isolate } from "../../ui/isolate.ts";
import { csvQuery } from "../data/format.ts";
import { useResource } from "../data/useResource.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Headway } from "../parts/Headway.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";

interface Props {
  owner: "classes" | "pupils";
  id: number;
  name: string;
  erase: string;
  whatGoes: string;
  erased: () => void;
}

const refreshMs = 700;

function Chores() {
  const { t } = useTranslation("teacher");
  const { done = 0, total = 0 } = useResource("GET /chores", {}, refreshMs).data ?? {};
  return total > 0 && <Headway label={t("export.headway", { done, total })} share={done / total} />;
}

/** Takes out, or erases, all that is kept about a class or a pupil. */
export function DataActions({ owner, id, name, erase, whatGoes, erased }: Props) {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const named = { name: isolate(name) };
  const [hasBegun, setBegun] = useState(false);
  const begin = () => setBegun(true);
  const act = () => {
    begin();
    api(`DELETE /${owner}/{id}`, { id }).then(() => {
      toast({ text: t("erase.done", named) });
      erased();
    }, complain);
  };
  return (
    <div className="actions">
      <a
        className="button"
        href={at(addressOf(`GET /${owner}/{id}/answers.csv`, { id, query: csvQuery() }))}
        download
        onClick={begin}
      >
        <Download />
        {t("export.csv")}
      </a>
      <a
        className="button"
        href={at(addressOf(`GET /${owner}/{id}/export.json`, { id }))}
        download
        onClick={begin}
      >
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
      {hasBegun && <Chores />}
    </div>
  );
}
