import { Download, Printer } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { at } from "../../api/address.ts";
import { addressOf } from "../../api/http.ts";
import type { Finding, SetDetails } from "../../api/protocol.ts";
import { reword } from "../../ui/server/reword.ts";
import { csvQuery } from "../data/format.ts";
import { useResource } from "../data/useResource.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Notice } from "../parts/Failure.tsx";

const formats = ["json", "csv", "gift", "xml"] as const;
const mostListed = 50;

interface Props {
  details: Pick<SetDetails, "id" | "faults">;
  title: string;
  close: () => void;
}

/** What a format would leave out of this set, or change. */
function Losses({ id, format }: { id: string; format: (typeof formats)[number] }) {
  const { t } = useTranslation("editor");
  const { data } = useResource("GET /sets/{id}/export/{format}/losses", { id, format });
  const listing = (what: "skipped" | "changed", findings: Finding[] = []) =>
    findings.length > 0 && (
      <Disclosure summary={t(`export.${what}`, { total: findings.length })}>
        <ul>
          {[...findings.slice(0, mostListed).entries()].map(
            ([place, { wherePhrase, whyPhrase }]) => (
              <li key={place} className="hint">
                <b>{reword(wherePhrase)}:</b> {reword(whyPhrase)}.
              </li>
            ),
          )}
          {findings.length > mostListed && <li>…</li>}
        </ul>
      </Disclosure>
    );
  return (
    <>
      {listing("skipped", data?.skipped)}
      {listing("changed", data?.changed)}
    </>
  );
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
            <div>
              <p className="hint">{t(`export.about.${format}`)}</p>
              <Losses id={id} format={format} />
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
