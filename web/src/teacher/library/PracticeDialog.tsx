import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import type { PracticeDetails, PracticeGame } from "../../api/protocol.ts";
import { formatDate } from "../data/format.ts";
import { useResource } from "../data/useResource.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Notice, Pending } from "../parts/Failure.tsx";
import { Score } from "../parts/marks.tsx";
import { SharedLink } from "../parts/SharedLink.tsx";
import { Switch } from "../parts/Switch.tsx";
import { useComplain } from "../parts/Toaster.tsx";

const refreshMs = 5000;

export function PracticeDialog({ id, close }: { id: string; close: () => void }) {
  const { t } = useTranslation("library");
  const complain = useComplain();
  const { data, error, reload, set } = useResource("GET /sets/{id}/practice", { id }, refreshMs);
  const turn = (on: boolean) =>
    api(`${on ? "POST" : "DELETE"} /sets/{id}/practice`, { id }).then(set, complain);
  return (
    <Dialog title={t("practice.heading")} close={close}>
      {data ? (
        <>
          <Switch
            label={t("practice.switch")}
            hint={t(data.link ? "practice.revoke" : "practice.about")}
            on={Boolean(data.link)}
            onChange={turn}
          />
          {data.link && <Offered details={data} link={data.link} />}
          {data.games.length > 0 && <Games games={data.games} />}
        </>
      ) : (
        <Pending error={error} retry={reload} />
      )}
    </Dialog>
  );
}

function Offered({
  details: { reach, suspendedBy },
  link,
}: {
  details: PracticeDetails;
  link: string;
}) {
  const { t } = useTranslation("library");
  const cutOff = reach === "no-network" || reach === "this-computer-only";
  return (
    <>
      <SharedLink link={link} label={t("practice.heading")} />
      <Notice bad={cutOff}>{t(cutOff ? `practice.${reach}` : "practice.where")}</Notice>
      {suspendedBy === "" && <Notice>{t("practice.suspendedElsewhere")}</Notice>}
      {suspendedBy ? (
        <Notice>
          <p>{t("practice.suspended", { code: suspendedBy })}</p>
          <Link to={`/teacher/rooms/${suspendedBy}`}>{t("teacher:games.back")}</Link>
        </Notice>
      ) : (
        <p className="hint">{t("practice.suspends")}</p>
      )}
    </>
  );
}

function Games({ games }: { games: PracticeGame[] }) {
  const { t } = useTranslation("library");
  return (
    <table className="plain-table">
      <thead>
        <tr>
          {["pupil", "when", "first"].map((column) => (
            <th key={column} scope="col">
              {t(`practice.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {games.map(({ room, name, first }) => (
          <tr key={room.code}>
            <th scope="row">
              <Link to={`/teacher/rooms/${room.code}`} dir="auto">
                {name || room.code}
              </Link>
            </th>
            <td>{formatDate(room.openedAt, { dateStyle: "medium", timeStyle: "short" })}</td>
            <td>
              <Score tally={first} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
