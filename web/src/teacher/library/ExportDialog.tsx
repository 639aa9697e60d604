import { Download, Printer } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { at } from "../../api/address.ts";
import { addressOf } from "../../api/http.ts";
import type { SetDetails } from "../../api/protocol.ts";
import { csvQuery } from "../data/format.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Notice } from "../parts/Failure.tsx";

const formats = ["json", "csv", "gift", "xml"] as const;

interface Props {
  details: SetDetails;
  title: string;
  close: () => void;
}

export function ExportDialog({ details: { id, faults }, title, close }: Props) {
  const { t } = useTranslation("library");
  return (
    <Dialog title={t("export.heading")} close={close}>
      {faults.length > 0 && <Notice>{t("export.unfinished", { count: faults.length })}</Notice>}
      <ul className="exports">
        <li>
          <Link className="button" to={`/teacher/library/${id}/worksheet`}>
            <Printer />
            {t("export.worksheet")}
          </Link>
          <p className="hint">{t("export.about.worksheet")}</p>
        </li>
        {formats.map((format) => (
          <li key={format}>
            <a
              className="button"
              href={at(
                addressOf("GET /sets/{id}/export/{format}", { id, format, query: csvQuery() }),
              )}
              download={`${title}.${format === "gift" ? "txt" : format}`}
            >
              <Download />
              {t(`export.${format}`)}
            </a>
            <p className="hint">{t(`export.about.${format}`)}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
