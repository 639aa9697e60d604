import { ArrowLeft, Copy, Download, Link2, Play } from "lucide-react";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { Link, Navigate, useParams } from "react-router";
import type { Set as QuestionSet } from "../../api/protocol.ts";
import { isBuiltIn, rewordName } from "../../ui/server/reword.ts";
import { drillPage, isDrill } from "../data/drills.ts";
import { explain, Notice, Pending } from "../parts/Failure.tsx";
import { Field } from "../parts/Field.tsx";
import { QuestionList } from "../parts/QuestionList.tsx";
import { Title } from "../parts/Title.tsx";
import { useSetActions } from "./actions.ts";
import { type DraftSet, draftSet } from "./draftSet.ts";
import { Entries } from "./Entries.tsx";
import { ExportDialog } from "./ExportDialog.tsx";
import { PlayDialog } from "./PlayDialog.tsx";
import { PracticeDialog } from "./PracticeDialog.tsx";

export function SetPage() {
  const { id = "" } = useParams();
  if (isDrill(id)) return <Navigate to={drillPage(id)} replace />;
  return <Opened key={id} draft={draftSet(id)} />;
}

function Opened({ draft }: { draft: DraftSet }) {
  const { t } = useTranslation("library");
  const { details, saving, error } = useSyncExternalStore(draft.subscribe, draft.snapshot);
  const { duplicate } = useSetActions();
  const [dialog, setDialog] = useState<"export" | "practice" | "play">();
  useEffect(() => {
    void draft.refresh();
    addEventListener("focus", draft.refresh);
    return () => removeEventListener("focus", draft.refresh);
  }, [draft]);
  if (!details) return <Pending error={error} retry={draft.refresh} />;

  const { id, own, set } = details;
  const title = rewordName(set.title, !isBuiltIn(id)) || t("list.untitled");
  const onceSaved = (then: () => unknown) => async () => (await draft.save()) && then();
  const close = () => setDialog(undefined);
  return (
    <div className="step">
      <div className="spread">
        <Title>{title}</Title>
        <div className="actions">
          <button type="button" className="button" onClick={onceSaved(() => setDialog("practice"))}>
            <Link2 />
            {t("practice.heading")}
          </button>
          <button type="button" className="button" onClick={onceSaved(() => setDialog("export"))}>
            <Download />
            {t("export.heading")}
          </button>
        </div>
      </div>
      {Boolean(error) && (
        <Notice bad>{saving ? `${t("set.kept")} ${explain(error)}` : explain(error)}</Notice>
      )}
      {own ? (
        <>
          <Naming set={set} draft={draft} />
          <Entries details={details} draft={draft} />
        </>
      ) : (
        <>
          <Notice>
            <p>{t("set.builtIn")}</p>
            <button type="button" className="button" onClick={() => duplicate({ id, title })}>
              <Copy />
              {t("list.duplicate")}
            </button>
          </Notice>
          <div className="panel">
            <QuestionList questions={set.entries.map(({ question }) => question)} />
          </div>
        </>
      )}
      <div className="step-footer">
        <Link className="button" to="/teacher/library">
          <ArrowLeft className="mirrored" />
          {t("list.heading")}
        </Link>
        <p className="hint" role="status">
          {own && t(!saving ? "set.saved" : error ? "set.unsaved" : "teacher:step.saving")}
        </p>
        <button
          type="button"
          className="button primary"
          onClick={onceSaved(() => setDialog("play"))}
        >
          <Play />
          {t("list.play")}
        </button>
      </div>
      {dialog === "export" && <ExportDialog details={details} title={title} close={close} />}
      {dialog === "play" && <PlayDialog id={id} title={title} close={close} />}
      {dialog === "practice" && <PracticeDialog id={id} close={close} />}
    </div>
  );
}

/** The server tidies a title and tags, so each box shows its own text while it is typed in. */
function Naming({ set, draft }: { set: QuestionSet; draft: DraftSet }) {
  const { t } = useTranslation("library");
  const [typed, setTyped] = useState<{ title?: string; tags?: string }>({});
  return (
    <div className="cards editor">
      <Field
        label={t("set.title")}
        value={typed.title ?? set.title}
        onBlur={() => setTyped({})}
        onChange={(title) => {
          setTyped({ title });
          draft.rename({ title });
        }}
      />
      <Field
        label={t("set.tags")}
        placeholder={t("set.tagsHint")}
        value={typed.tags ?? set.tags.join(", ")}
        onBlur={() => setTyped({})}
        onChange={(tags) => {
          setTyped({ tags });
          draft.rename({ tags: tags.split(/[,，、،]/).map((tag) => tag.trim()) });
        }}
      />
    </div>
  );
}
