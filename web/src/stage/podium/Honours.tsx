import { useTranslation } from "react-i18next";
import type { Honour } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Rosette } from "../../ui/awards/Rosette.tsx";
import { variables } from "../data/room.ts";

/** Pupils who are praised for effort or improvement, whichever crew won. */
export function Honours({ honours }: { honours: Honour[] }) {
  const { t } = useTranslation("awards");
  return (
    <ul className="honours" aria-label={t("heading")}>
      {honours.map(({ kind, name, look, count }, turn) => (
        <li key={kind} className="panel" style={variables({ turn })}>
          <Avatar look={look} size="3.6rem" mood="cheering" />
          <div>
            <bdi>{name}</bdi>
            <b>{t(`title.${kind}`)}</b>
            {count !== undefined && <span>{t("run", { count })}</span>}
          </div>
          <Rosette kind={kind} size="2rem" />
        </li>
      ))}
    </ul>
  );
}
