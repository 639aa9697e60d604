import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ColumnRole, KeyStyle, Mapping, TableReading } from "../../../api/protocol.ts";
import { reword } from "../../../ui/server/reword.ts";
import { Cards } from "../../parts/Cards.tsx";
import { ColumnTable } from "../../parts/ColumnTable.tsx";
import { Notice } from "../../parts/Failure.tsx";
import { Switch } from "../../parts/Switch.tsx";

const roles: ColumnRole[] = [
  "unused",
  "question",
  "choice",
  "choices",
  "key",
  "also-right",
  "explanation",
  "kind",
  "tolerance",
  "picture",
  "match-case",
  "keep-order",
];
const styles: KeyStyle[] = ["text", "letter", "from-one", "from-zero", "apart"];
const repeatable: ColumnRole[] = ["unused", "choice", "also-right"];

interface Props {
  table: TableReading;
  named: boolean;
  chosen?: Mapping;
  choose: (mapping: Mapping) => void;
}

/** How a table's columns were understood, for the teacher to confirm or correct. */
export function Columns({
  table: { name, sample: read, mapping: found, doubtPhrase: doubt },
  named,
  chosen,
  choose,
}: Props) {
  const { t } = useTranslation("library");
  const [open, setOpen] = useState(Boolean(doubt || chosen));
  const [sample] = useState(read);
  const [own, setOwn] = useState(chosen);
  const mapping = own ?? found;
  const width = Math.max(mapping.roles.length, ...sample.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, place) => mapping.roles[place] ?? "unused");
  const change = (fields: Partial<Mapping>) => {
    setOwn({ ...mapping, ...fields });
    choose({ ...mapping, ...fields });
  };
  const setRole = (place: number, role: ColumnRole) =>
    change({
      roles: columns.map((was, at) =>
        at === place ? role : was === role && !repeatable.includes(role) ? "unused" : was,
      ),
    });
  const top = sample[0]?.number ?? 1;
  const hasChoices = columns.some((role) => role === "choice" || role === "choices");
  const heading = t(named ? "columns.sheet" : "columns.heading", { name });
  if (!open && !doubt) {
    return (
      <div className="actions">
        <button type="button" className="button small" onClick={() => setOpen(true)}>
          {heading}
        </button>
      </div>
    );
  }
  return (
    <section className="panel stack">
      <h3>{heading}</h3>
      {doubt && <Notice>{t("columns.doubt", { doubt: reword(doubt) })}</Notice>}
      <ColumnTable
        label={heading}
        roles={roles}
        nameOf={(role) => t(`columns.role.${role}`)}
        columns={columns}
        rows={sample.map(({ cells }) => cells)}
        headings={sample.filter(({ number }) => number < mapping.firstRow).length}
        choose={setRole}
      />
      <Switch
        label={t("columns.hasHeading")}
        on={top < mapping.firstRow}
        onChange={(on) => change({ firstRow: on ? top + 1 : top })}
      />
      {hasChoices && (
        <div className="editor">
          <Cards
            small
            legend={t("columns.key")}
            value={doubt ? undefined : mapping.key}
            onChange={(key) => change({ key })}
            cards={styles.map((value) => ({ value, title: t(`columns.style.${value}`) }))}
          />
        </div>
      )}
      {doubt && !hasChoices && (
        <div className="actions">
          <button type="button" className="button" onClick={() => change({})}>
            {t("columns.confirm")}
          </button>
        </div>
      )}
    </section>
  );
}
