import { ArrowLeft, Check } from "lucide-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation, useNavigate } from "react-router";
import type { LessonId } from "../../../api/protocol.ts";
import { chooseSet } from "../../data/config.ts";
import { lessonPage } from "../../data/lessons.ts";
import { Notice, Pending } from "../../parts/Failure.tsx";
import { Field } from "../../parts/Field.tsx";
import { FilePicker } from "../../parts/FilePicker.tsx";
import { Title } from "../../parts/Title.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { addSet, useSetActions } from "../actions.ts";
import { Columns } from "./Columns.tsx";
import example from "./example.csv?raw";
import { Findings } from "./Findings.tsx";
import { useReading } from "./useReading.ts";

const exampleUrl = `data:text/csv;charset=utf-8,${encodeURIComponent(example)}`;

interface PasteProps {
  text: string;
  type: (text: string) => void;
  read: () => void;
}

function PasteBox({ text, type, read }: PasteProps) {
  const { t } = useTranslation("library");
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{t("import.paste")}</label>
      <textarea
        id={id}
        rows={6}
        dir="auto"
        wrap="off"
        placeholder={t("import.pasteHint")}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
      <div className="actions">
        <button type="button" className="button" disabled={!text.trim()} onClick={read}>
          {t("import.read")}
        </button>
      </div>
    </div>
  );
}

/** A file that was dropped on the lesson comes as the page's state, and goes back to the lesson. */
export function ImportPage() {
  const { t } = useTranslation("library");
  const complain = useComplain();
  const navigate = useNavigate();
  const { create } = useSetActions();
  const dropped: { file: File; lesson: LessonId } | undefined = useLocation().state ?? undefined;
  const [title, setTitle] = useState<string>();
  const { reading, pasted, edited, busy, setBusy, start, type, readPasted, choose } = useReading(
    dropped?.file,
  );

  const preview = reading?.preview;
  const count = reading?.refusal ? 0 : (preview?.questions.length ?? 0);
  const shownTitle =
    title ?? (preview?.title || reading?.file.name.replace(/\.\w{2,4}$/, "") || "");
  const save = async () => {
    const set = { title: shownTitle, tags: preview?.tags, questions: preview?.questions };
    setBusy(true);
    if (dropped) {
      await addSet(set)
        .then(({ id }) => chooseSet(dropped.lesson, id))
        .then(() => navigate(lessonPage(dropped.lesson)), complain);
    } else await create(set);
    setBusy(false);
  };
  return (
    <div className="step">
      <Title>{t("import.heading")}</Title>
      <FilePicker label={t("import.pick")} upload={start}>
        {t("import.formats")}{" "}
        <a href={exampleUrl} download="example-questions.csv">
          {t("import.example")}
        </a>
      </FilePicker>
      {(!preview || pasted || edited || reading.pasted) && (
        <PasteBox text={pasted} type={type} read={readPasted} />
      )}
      {reading?.refusal && (
        <Notice bad>
          <p>
            <b>{t("teacher:upload.refused", { name: reading.file.name })}</b> {reading.refusal}
          </p>
        </Notice>
      )}
      {busy && !preview && <Pending error={undefined} retry={() => {}} />}
      {preview && (
        <>
          <h2 aria-live="polite">
            {t("import.tally", {
              count: preview.questions.length,
              format: t(`import.format.${preview.format}`),
            })}
          </h2>
          {[...preview.tables.entries()].map(([table, each]) => (
            <Columns
              key={`${reading.file.name} ${reading.file.lastModified} ${table}`}
              table={each}
              named={preview.tables.length > 1}
              chosen={reading.chosen.find((choice) => choice.table === table)?.mapping}
              choose={(mapping) => choose({ table, mapping })}
            />
          ))}
          {count > 0 && (
            <div className="editor">
              <Field label={t("set.title")} value={shownTitle} onChange={setTitle} />
            </div>
          )}
          <Findings preview={preview} />
        </>
      )}
      <div className="step-footer">
        <Link className="button" to={dropped ? lessonPage(dropped.lesson) : "/teacher/library"}>
          <ArrowLeft className="mirrored" />
          {t("teacher:step.back")}
        </Link>
        <button
          type="button"
          className="button primary"
          disabled={busy || edited || count === 0}
          onClick={save}
        >
          <Check />
          {t(dropped ? "import.saveAndPlay" : "import.save", { count })}
        </button>
      </div>
    </div>
  );
}
