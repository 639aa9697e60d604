import { Download, Eye, EyeOff, Presentation, Printer } from "lucide-react";
import { memo, useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import { addressOf } from "../../api/http.ts";
import type { ClassId, ReportPupil } from "../../api/protocol.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { csvQuery } from "../data/format.ts";
import { useResource } from "../data/useResource.ts";
import { Cards } from "../parts/Cards.tsx";
import { Pending } from "../parts/Failure.tsx";
import { useOrders } from "../parts/useOrders.ts";
import { ByPupil } from "./ByPupil.tsx";
import { ByQuestion } from "./ByQuestion.tsx";
import { Glance } from "./Glance.tsx";
import { Guests } from "./Guests.tsx";
import { Overview } from "./Overview.tsx";
import { fillScreen, Projection } from "./Projection.tsx";
import { usePrinting } from "./usePrinting.ts";

const refreshMs = 5000;
const layouts = ["overview", "pupils", "questions"] as const;

interface Props {
  code: string;
  classId?: ClassId;
  oneScreen: boolean;
  live: boolean;
  shown: boolean;
  show: (shown: boolean) => void;
}

/** A game's report. It is large, so the room's own updates do not redraw it. */
export const Answers = memo(function Answers({ shown, show, ...room }: Props) {
  const { code, live } = room;
  const { t } = useTranslation("teacher");
  const [projecting, setProjecting] = useState(false);
  // The screen is about to face the class, and must not go back to pupils' results afterwards.
  const project = async () => {
    show(false);
    await fillScreen();
    setProjecting(true);
  };
  return (
    <section className="stack report">
      <div className="actions screen-only">
        <h2 className="grow">{t("report.heading")}</h2>
        {shown && (
          <>
            <a
              className="button"
              href={at(addressOf("GET /rooms/{code}/answers.csv", { code, query: csvQuery() }))}
              download
            >
              <Download />
              {t("export.csv")}
            </a>
            <button type="button" className="button" onClick={() => print()}>
              <Printer />
              {t("report.print")}
            </button>
          </>
        )}
        {!shown && !live && (
          <button type="button" className="button" onClick={project}>
            <Presentation />
            {t("glance.project")}
          </button>
        )}
        {!live && (
          <button type="button" className="button" onClick={() => show(!shown)}>
            {shown ? <EyeOff /> : <Eye />}
            {t(shown ? "report.hide" : "report.show")}
          </button>
        )}
      </div>
      {shown ? (
        <Shown {...room} project={project} />
      ) : (
        <p className="empty">{t(live ? "report.hiddenLive" : "report.hidden")}</p>
      )}
      {projecting && <Projection code={code} close={() => setProjecting(false)} />}
    </section>
  );
});

type ShownProps = Omit<Props, "shown" | "show"> & { project: () => void };

function Shown({ code, classId, oneScreen, live, project }: ShownProps) {
  const { t } = useTranslation("teacher");
  const { data, error, reload } = useResource(
    "GET /rooms/{code}/report",
    { code },
    live ? refreshMs : undefined,
  );
  const give = useOrders(code, reload);
  const [layout, setLayout] = useState<(typeof layouts)[number]>("overview");
  const printing = usePrinting();
  const nameOf = usePieceName();
  if (!data) return <Pending error={error} retry={reload} />;
  // On one screen each seat is a whole crew.
  const asCrew = (seat: ReportPupil) => ({ ...seat, name: nameOf(seat.crew) });
  const report = oneScreen ? { ...data, pupils: data.pupils.map(asCrew) } : data;
  if (report.answers.length === 0) {
    return <p className="empty">{t(live ? "report.noneYet" : "report.none")}</p>;
  }
  return (
    <>
      {Boolean(error) && !live && <Pending error={error} retry={reload} />}
      <Glance code={code} report={report} project={project} />
      {classId !== undefined && !oneScreen && (
        <Guests classId={classId} report={report} give={give} />
      )}
      <div className="panel stack screen-only">
        <Cards
          small
          hideLegend
          legend={t("report.layout")}
          value={layout}
          onChange={setLayout}
          cards={layouts.map((value) => ({ value, title: t(`report.${value}`) }))}
        />
        {layout === "overview" && <Overview report={report} />}
        {layout === "pupils" && <ByPupil report={report} />}
        {layout === "questions" && <ByQuestion report={report} give={give} />}
      </div>
      {/* The grid is wider than any paper, so both lists are printed in its place. */}
      {printing && (
        <div className="printed">
          <h2>{t("report.pupils")}</h2>
          <ByPupil report={report} />
          <h2>{t("report.questions")}</h2>
          <ByQuestion whole report={report} give={give} />
        </div>
      )}
    </>
  );
}
