import { useTranslation } from "react-i18next";
import type { ListLayout, ListReading, NamePart } from "../../api/protocol.ts";
import { reword } from "../../ui/server/reword.ts";
import { ColumnTable } from "../parts/ColumnTable.tsx";
import { Notice } from "../parts/Failure.tsx";
import { Switch } from "../parts/Switch.tsx";

const nameParts: NamePart[] = [
  "unused",
  "whole",
  "given",
  "family",
  "preferred-given",
  "preferred-family",
];

interface Props {
  reading: ListReading;
  layout: ListLayout;
  choose: (layout: ListLayout) => void;
}

/** The names that a pasted list gives, and the columns that they come from. */
export function ListPreview({
  reading: { sample, names, leftOut, faultPhrase },
  layout,
  choose,
}: Props) {
  const { t } = useTranslation("teacher");
  const { parts, hasHeading } = layout;
  const setPart = (place: number, part: NamePart) =>
    choose({ hasHeading, parts: parts.map((was, at) => (at === place ? part : was)) });
  return (
    <div className="stack list-preview">
      {faultPhrase && <Notice bad>{reword(faultPhrase)}</Notice>}
      {parts.length > 1 && (
        <ColumnTable
          label={t("library:columns.heading")}
          roles={nameParts}
          nameOf={(part) => t(`classes.part.${part}`)}
          columns={parts}
          rows={sample}
          headings={Number(hasHeading)}
          choose={setPart}
        />
      )}
      {(sample.length > 1 || hasHeading) && (
        <Switch
          label={t("library:columns.hasHeading")}
          on={hasHeading}
          onChange={(on) => choose({ parts, hasHeading: on })}
        />
      )}
      {names.length > 0 && (
        <>
          <p role="status">
            <b>{t("classes.found", { pupils: t("pupils", { count: names.length }) })}</b>
          </p>
          <ul className="chips" aria-label={t("classes.pupils")}>
            {[...names.entries()].map(([place, name]) => (
              <li key={place} className="chip">
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
      {leftOut.length > 0 && (
        <div className="hint">
          {t("classes.leftOut")}
          <ul className="gains">
            {[...leftOut.slice(0, 50).entries()].map(([place, line]) => (
              <li key={place}>
                <bdi>{line}</bdi>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
