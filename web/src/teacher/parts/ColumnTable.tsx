import { useTranslation } from "react-i18next";
import { Scroller } from "./Scroller.tsx";

interface Props<Role> {
  label: string;
  roles: Role[];
  nameOf: (role: Role) => string;
  columns: Role[];
  rows: string[][];
  /** How many of the rows are headings. */
  headings: number;
  choose: (place: number, role: Role) => void;
}

function columnName(place: number): string {
  return (
    (place < 26 ? "" : columnName(Math.floor(place / 26) - 1)) +
    String.fromCharCode(65 + (place % 26))
  );
}

/** The first rows of a table, under a choice of what each column holds. */
export function ColumnTable<Role extends string>(props: Props<Role>) {
  const { label, roles, nameOf, columns, rows, headings, choose } = props;
  const { t } = useTranslation("library");
  return (
    <Scroller label={label}>
      <table className="plain-table mapped">
        <thead>
          <tr>
            {[...columns.entries()].map(([place, role]) => (
              <th key={place} scope="col">
                <label>
                  {t("columns.column", { name: columnName(place) })}
                  <select
                    value={role}
                    onChange={({ target }) => choose(place, target.value as Role)}
                  >
                    {roles.map((each) => (
                      <option key={each} value={each}>
                        {nameOf(each)}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([row, cells]) => (
            <tr key={row} className={row < headings ? "heading" : undefined}>
              {[...columns.entries()].map(([place, role]) => (
                <td key={place} dir="auto" className={role === "unused" ? "hint" : undefined}>
                  {cells[place]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
