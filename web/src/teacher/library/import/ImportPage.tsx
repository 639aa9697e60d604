import { ArrowLeft, Check } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation, useNavigate } from "react-router";
import type { LessonId, Question } from "../../../api/protocol.ts";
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
import { hasKey, type Keys, questionsOf } from "./finishing.ts";
import { PairWays } from "./PairWays.tsx";
import { PasteBox, PasteExample } from "./PasteBox.tsx";
import { SpellingOffer } from "./SpellingOffer.tsx";
import { UnfinishedList } from "./UnfinishedList.tsx";
import { useReading } from "./useReading.ts";

const exampleUrl = `data:text/csv;charset=utf-8,${encodeURIComponent(example)}`;

/** A file that was dropped on the lesson comes as the page's state, and goes back to the lesson. */
export function ImportPage() {
  const { t } = useTranslation("library");
  const complain = useComplain();
  const navigate = useNavigate();
  const { create } = useSetActions();
  const dropped: { file: File; lesson: LessonId } | undefined = useLocation().state ?? undefined;
  const [title, setTitle] = useState<string>();
  const [keys, setKeys] = useState<Keys>({});
  const [keeps, setKeeps] = useState(true);
  const { reading, pasted, edited, busy, setBusy, start, type, readPasted, choose, ask } =
    useReading(dropped?.file);

  const preview = reading?.preview;
  const questions = preview && !reading.refusal ? questionsOf(preview, keys, keeps) : [];
  const count = questions.filter(hasKey).length;
  // A lesson needs something to play, but the library can keep a set that is all unfinished.
  const canSave = dropped ? count > 0 : questions.length > 0;
  const shownTitle =
    title ?? (preview?.title || reading?.file.name.replace(/\.\w{2,4}$/, "") || "");
  const save = async (questions: Question[]) => {
    const set = { title: shownTitle, tags: preview?.tags, questions };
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
              count: preview.questions.length + preview.unfinished.length,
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
          {preview.format === "word-list" && <SpellingOffer questions={questions} save={save} />}
          {preview.hasPairs && <PairWays asking={reading.asking} ask={ask} />}
          {canSave && (
            <div className="editor">
              <Field label={t("set.title")} value={shownTitle} onChange={setTitle} />
            </div>
          )}
          <UnfinishedList {...{ preview, keys, setKeys, keeps, setKeeps }} />
          <Findings preview={preview} />
        </>
      )}
      {reading?.pasted && !busy && questions.length === 0 && !preview?.unfinished.length && (
        <PasteExample />
      )}
      <div className="step-footer">
        <Link className="button" to={dropped ? lessonPage(dropped.lesson) : "/teacher/library"}>
          <ArrowLeft className="mirrored" />
          {t("teacher:step.back")}
        </Link>
        <button
          type="button"
          className="button primary"
          disabled={busy || edited || !canSave}
          onClick={() => save(questions)}
        >
          <Check />
          {t(dropped ? "import.saveAndPlay" : "import.save", { count })}
        </button>
      </div>
    </div>
  );
}
