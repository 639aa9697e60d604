import { Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ClassDetails, PupilId } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { byName } from "../data/format.ts";
import { Score } from "../parts/marks.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { SupportIcons } from "../parts/Supports.tsx";

const columns = ["pupil", "code", "first", "due", "supports"];

interface Props {
  details: ClassDetails;
  showCodes: boolean;
  open: (pupil: PupilId) => void;
}

export function PupilList({ details: { pupils }, showCodes, open }: Props) {
  const { t } = useTranslation("teacher");
  if (pupils.length === 0) return <p className="empty">{t("classes.empty")}</p>;
  return (
    <div className="panel">
      <Scroller label={t("classes.pupils")}>
        <table className="class-list">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {t(`classes.column.${column}`)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {byName(pupils).map(({ id, name, look, code, support, due, first }) => (
              <tr key={id}>
                <th scope="row">
                  <span className="pupil">
                    <Avatar look={look} size="1.9em" />
                    <bdi>{name}</bdi>
                  </span>
                </th>
                <td className="card-code">
                  {showCodes ? (
                    code
                  ) : (
                    <span className="hint" role="img" aria-label={t("classes.hidden")}>
                      •••••
                    </span>
                  )}
                </td>
                <td>
                  <Score bar tally={first} />
                </td>
                <td>{due > 0 && t("summary.questions", { count: due })}</td>
                <td>
                  <SupportIcons support={support} />
                </td>
                <td>
                  <button
                    type="button"
                    className="button small"
                    aria-label={`${t("classes.edit")}: ${name}`}
                    onClick={() => open(id)}
                  >
                    <Pencil />
                    {t("classes.edit")}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
