import { DatabaseBackup, Download } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import { addressOf, api, upload } from "../../api/http.ts";
import type { BackupList } from "../../api/protocol.ts";
import { formatDate } from "../data/format.ts";
import { formatBytes } from "../data/units.ts";
import { useResource } from "../data/useResource.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Pending } from "../parts/Failure.tsx";
import { FilePicker } from "../parts/FilePicker.tsx";
import { Headway } from "../parts/Headway.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";

function UploadedBackup({ added }: { added(list: BackupList): void }) {
  const { t } = useTranslation("teacher");
  const [share, setShare] = useState<number>();
  const send = (file: File) =>
    upload("POST /backup-file", file, setShare)
      .then(added)
      .finally(() => setShare(undefined));
  return (
    <>
      <FilePicker label={t("backups.upload")} upload={send}>
        {t("backups.uploadHint")}
      </FilePicker>
      {share !== undefined && (
        <Headway label={t(share < 1 ? "backups.sending" : "backups.checking")} share={share} />
      )}
    </>
  );
}

export function Backups({ restored }: { restored(): Promise<void> }) {
  const { t, i18n } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const { data, error, reload, set } = useResource("GET /backups");
  const [busy, setBusy] = useState(false);
  const act = async (change: Promise<BackupList>, done: string) => {
    setBusy(true);
    await change.then((list) => {
      set(list);
      toast({ text: t(`backups.${done}`) });
    }, complain);
    setBusy(false);
  };
  return (
    <section className="panel stack">
      <div className="spread">
        <h2>{t("backups.heading")}</h2>
        <button
          type="button"
          className="button primary"
          disabled={busy}
          onClick={() => act(api("POST /backups"), "made")}
        >
          <DatabaseBackup />
          {t("backups.make")}
        </button>
      </div>
      <p>{t("backups.about")}</p>
      {(!data || busy) && <Pending error={error} retry={reload} />}
      <ul className="school-list">
        {data?.backups.map(({ name, cause, madeAt, bytes }) => {
          const when = formatDate(madeAt, { dateStyle: "medium", timeStyle: "short" });
          const ask = (action: "restore" | "erase", go: () => void) => (
            <ConfirmButton
              heading={t(`backups.${action}Heading`, { when })}
              hint={t(`backups.${action}Hint`)}
              cancel={t("school.cancel")}
              confirm={t(`backups.${action}`)}
              act={go}
            >
              {t(`backups.${action}`)}
            </ConfirmButton>
          );
          return (
            <li key={name}>
              <p>
                <b>{when}</b>{" "}
                <span className="hint">{`${t(`backups.cause.${cause}`)} · ${formatBytes(bytes, i18n.language)}`}</span>
              </p>
              <a className="button" href={at(addressOf("GET /backups/{name}", { name }))} download>
                <Download />
                {t("backups.download")}
              </a>
              {ask("restore", () =>
                act(api("POST /backups/{name}/restore", { name }), "restored").then(restored),
              )}
              {ask("erase", () => act(api("DELETE /backups/{name}", { name }), "erased"))}
            </li>
          );
        })}
      </ul>
      <UploadedBackup added={set} />
    </section>
  );
}
