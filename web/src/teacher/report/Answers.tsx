import { Eye, EyeOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Report } from "../../api/protocol.ts";
import { Cards } from "../parts/Cards.tsx";
import { Pending } from "../parts/Failure.tsx";
import { useResource } from "../useResource.ts";
import { ByPupil, ByQuestion } from "./Lists.tsx";
import { Overview } from "./Overview.tsx";
import { tally } from "./tally.ts";

const refreshMs = 3000;
const layouts = { overview: Overview, pupils: ByPupil, questions: ByQuestion };

/**
 * Who answered what. The laptop may be on the projector, so a live game's answers wait to be asked
 * for, and do not spring up when it ends.
 */
export function Answers({ code, live }: { code: string; live: boolean }) {
  const { t } = useTranslation("teacher");
  const [asked, setAsked] = useState(!live);
  return (
    <section className="stack">
      <div className="spread">
        <h2>{t("report.heading")}</h2>
        <button type="button" className="button" onClick={() => setAsked(!asked)}>
          {asked ? <EyeOff /> : <Eye />}
          {t(asked ? "report.hide" : "report.show")}
        </button>
      </div>
      {asked ? <Shown code={code} live={live} /> : <p className="empty">{t("report.hidden")}</p>}
    </section>
  );
}

function Shown({ code, live }: { code: string; live: boolean }) {
  const { t } = useTranslation("teacher");
  const path = `/rooms/${code}/report`;
  const { data, error, reload } = useResource<Report>(path, live ? refreshMs : undefined);
  const [layout, setLayout] = useState<keyof typeof layouts>("overview");
  if (!data) return <Pending error={error} retry={reload} />;
  if (data.answers.length === 0) {
    return <p className="empty">{t(live ? "report.noneYet" : "report.none")}</p>;
  }
  const Layout = layouts[layout];
  // The server lists pupils as they joined, and a teacher looks for them by name.
  const pupils = [...data.pupils].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <div className="panel stack">
      <div className="spread">
        <Cards
          small
          hideLegend
          legend={t("report.layout")}
          value={layout}
          onChange={setLayout}
          cards={(["overview", "pupils", "questions"] as const).map((value) => ({
            value,
            title: t(`report.${value}`),
          }))}
        />
        <p>{t("report.total", { ...tally(data.answers) })}</p>
      </div>
      <Layout report={{ ...data, pupils }} />
    </div>
  );
}
