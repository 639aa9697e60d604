import { ArrowLeft, Check, Download, Link2, Play, RefreshCw } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import { api } from "../../api/http.ts";
import type { DrillSummary } from "../../api/protocol.ts";
import { asSent, chooseSet } from "../data/config.ts";
import { lessonPage } from "../data/lessons.ts";
import { useResource } from "../data/useResource.ts";
import { changesFor } from "../data/ways.ts";
import { ExportDialog } from "../library/ExportDialog.tsx";
import { PlayDialog } from "../library/PlayDialog.tsx";
import { PracticeDialog } from "../library/PracticeDialog.tsx";
import { Pending } from "../parts/Failure.tsx";
import { QuestionList } from "../parts/QuestionList.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { useLeaving } from "../parts/useLeaving.ts";
import { Options } from "./Options.tsx";
import { useRecipe } from "./useRecipe.ts";

const examplesShown = 5;

export function DrillPage() {
  const { t, i18n } = useTranslation("drills");
  const { name } = useParams();
  const { data, error, reload } = useResource("GET /drills", {
    query: { language: i18n.language },
  });
  if (!data) return <Pending error={error} retry={reload} />;
  const drill = data.drills.find((each) => each.name === name);
  if (drill) return <Opened key={name} drill={drill} />;
  return (
    <div className="stack">
      <Title>{t("missing")}</Title>
      <Link to="/teacher/drills">{t("all")}</Link>
    </div>
  );
}

function Opened({ drill }: { drill: DrillSummary }) {
  const { t } = useTranslation("drills");
  const lesson = Number(useSearchParams()[0].get("lesson"));
  const recipe = useRecipe(drill);
  const { examples, set, wanted } = recipe;
  const [dialog, setDialog] = useState<"export" | "practice" | "play">();
  const close = () => setDialog(undefined);
  const title = examples?.title ?? drill.title;
  const opener = (name: typeof dialog) => ({ disabled: !set, onClick: () => setDialog(name) });
  return (
    <div className="step">
      <div className="spread">
        <Title>{title}</Title>
        <div className="actions">
          <button type="button" className="button" {...opener("practice")}>
            <Link2 />
            {t("library:practice.heading")}
          </button>
          <button type="button" className="button" {...opener("export")}>
            <Download />
            {t("library:export.heading")}
          </button>
        </div>
      </div>
      <div className="drill-desk">
        <Options drill={drill} recipe={recipe} />
        <section className="panel stack">
          <div className="spread">
            <h2>{t("examples")}</h2>
            <button
              type="button"
              className="button small"
              onClick={() => recipe.change("seed", wanted.seed + 1)}
            >
              <RefreshCw />
              {t("others")}
            </button>
          </div>
          {examples ? (
            <QuestionList questions={examples.questions.slice(0, examplesShown)} />
          ) : (
            <Pending error={recipe.error} retry={recipe.retry} />
          )}
        </section>
      </div>
      <div className="step-footer drill-footer">
        <Link
          className="button"
          to={lesson ? `/teacher/drills?lesson=${lesson}` : "/teacher/drills"}
        >
          <ArrowLeft className="mirrored" />
          {t("all")}
        </Link>
        {lesson ? (
          <UseInLesson lesson={lesson} set={set} />
        ) : (
          <div className="actions">
            <button type="button" className="button" {...opener("play")}>
              {t("ways")}
            </button>
            <PlayNow set={set} />
          </div>
        )}
      </div>
      {set && dialog === "export" && (
        <ExportDialog details={{ id: set, faults: [] }} title={title} close={close} />
      )}
      {set && dialog === "play" && <PlayDialog id={set} title={title} close={close} />}
      {set && dialog === "practice" && <PracticeDialog id={set} close={close} />}
    </div>
  );
}

/** Opens a room for a review game. */
function PlayNow({ set }: { set?: string }) {
  const { t } = useTranslation("drills");
  const { busy, toRoom } = useLeaving();
  const open = async (id: string) => {
    const usual = await api("GET /sets/{id}/config", { id });
    return api("POST /sets/{id}/rooms", { id, body: asSent(changesFor("review", usual)) });
  };
  return (
    <button
      type="button"
      className="button primary"
      disabled={busy || !set}
      onClick={() => set && toRoom(() => open(set))}
    >
      <Play fill="currentColor" />
      {t("play")}
    </button>
  );
}

function UseInLesson({ lesson, set }: { lesson: number; set?: string }) {
  const { t } = useTranslation("drills");
  const navigate = useNavigate();
  const complain = useComplain();
  return (
    <button
      type="button"
      className="button primary"
      disabled={!set}
      onClick={() =>
        set && chooseSet(lesson, set).then(() => navigate(lessonPage(lesson)), complain)
      }
    >
      <Check />
      {t("use")}
    </button>
  );
}
