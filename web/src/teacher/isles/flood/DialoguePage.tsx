import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Future } from "../../../api/protocol.ts";
import { futureIcons } from "../../../isles/flood/icons.ts";
import { useResource } from "../../data/useResource.ts";
import { Cards } from "../../parts/Cards.tsx";
import { Pending } from "../../parts/Failure.tsx";
import { Title } from "../../parts/Title.tsx";
import { ScriptEditor } from "./ScriptEditor.tsx";
import "./flood-desk.css";

function Scripts({ language }: { language: string }) {
  const { t } = useTranslation("floodDesk");
  const { data, error, reload } = useResource("GET /dialogues", { query: { language } });
  const [future, setFuture] = useState<Future>("underwater");
  const [resident, setResident] = useState(0);
  if (!data) return <Pending error={error} retry={reload} />;
  const scripts = data.scripts.filter(({ id }) => id.startsWith(`${future}-`));
  const script = scripts[resident];
  return (
    <>
      <div className="actions">
        <Cards
          small
          legend={t("future")}
          value={future}
          onChange={setFuture}
          cards={Object.entries(futureIcons).map(([value, Icon]) => ({
            value: value as Future,
            title: t(`common:future.${value}`),
            picture: <Icon />,
          }))}
        />
        <Cards
          small
          legend={t("resident")}
          value={resident}
          onChange={setResident}
          cards={scripts.map(({ id, edited }, value) => {
            const role = t(`role.${id.slice(future.length + 1)}`);
            return { value, title: edited ? t("edited", { role }) : role };
          })}
        />
      </div>
      {script && <ScriptEditor key={script.id} {...{ script, resident, reload }} />}
    </>
  );
}

/** What the residents of Rising Tide say, for the teacher to rewrite. */
export function DialoguePage() {
  const { t, i18n } = useTranslation("floodDesk");
  return (
    <div className="page">
      <div className="spread">
        <Title>{t("heading")}</Title>
        <Link className="button" to="/teacher/isles">
          <ArrowLeft className="mirrored" />
          {t("teacher:nav.isles")}
        </Link>
      </div>
      <p className="hint">{t("about")}</p>
      <Scripts key={i18n.language} language={i18n.language} />
    </div>
  );
}
