import { ArrowLeft, Check } from "lucide-react";
import { useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "react-router";
import { api } from "../../../api/http.ts";
import type { ImportPreview, TableChoice } from "../../../api/protocol.ts";
import { isCorrection } from "../../data/correction.ts";
import { explain, Notice, Pending } from "../../parts/Failure.tsx";
import { Field } from "../../parts/Field.tsx";
import { FilePicker } from "../../parts/FilePicker.tsx";
import { Title } from "../../parts/Title.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { addSet, useSetActions } from "../actions.ts";
import { Columns } from "./Columns.tsx";
import example from "./example.csv?raw";
import { Findings } from "./Findings.tsx";

const quietMs = 400;
const largestFile = 100 * 2 ** 20;
const exampleUrl = `data:text/csv;charset=utf-8,${encodeURIComponent(example)}`;

interface Reading {
  file: File;
  /** The text of the paste box, if that is what was read. */
  pasted?: string;
  chosen: TableChoice[];
  preview?: ImportPreview;
  refusal?: string;
}

/** A file that was dropped on the lesson comes as the page's state, and goes back to the lesson. */
export function ImportPage() {
  const { t } = useTranslation("library");
  const id = useId();
  const complain = useComplain();
  const { create, play } = useSetActions();
  const dropped: File | undefined = useLocation().state?.file;
  const [reading, setReading] = useState<Reading>();
  const [pasted, setPasted] = useState("");
  const [title, setTitle] = useState<string>();
  const [busy, setBusy] = useState(false);
  // The paste box has changed since the preview was made.
  const [edited, setEdited] = useState(false);
  const newest = useRef(0);

  const read = async (source: Reading) => {
    const { file, chosen } = source;
    const request = ++newest.current;
    if (file.size > largestFile) {
      setBusy(false);
      return setReading({ ...source, refusal: t("import.tooLarge") });
    }
    setBusy(true);
    // A preview stays in view while its text is mended or its columns are chosen.
    const stays = (before?: Reading) => before?.file === file || (before?.pasted && source.pasted);
    setReading((before) => (stays(before) ? before : source));
    const outcome = await api<ImportPreview>(
      "POST",
      `/import?tables=${encodeURIComponent(JSON.stringify(chosen))}`,
      file,
    ).then(
      (preview) => ({ preview }),
      (error: unknown) => ({ refusal: explain(error) }),
    );
    if (request !== newest.current) return;
    setReading((before) => ({
      ...source,
      preview: before?.file === file ? before.preview : undefined,
      ...outcome,
    }));
    setBusy(false);
  };
  const start = (file: File) => {
    setEdited(false);
    return read({ file, chosen: [] });
  };
  const readPasted = () => {
    const mended = reading?.pasted !== undefined && isCorrection(reading.pasted, pasted);
    setEdited(false);
    return read({
      file: new File([pasted], t("import.pasted")),
      pasted,
      chosen: mended ? reading.chosen : [],
    });
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: A dropped file is read once.
  useEffect(() => void (dropped && start(dropped)), [dropped]);
  useEffect(() => {
    if (!edited || !pasted.trim()) return;
    const timer = setTimeout(readPasted, quietMs);
    return () => clearTimeout(timer);
  });

  const preview = reading?.preview;
  const count = reading?.refusal ? 0 : (preview?.questions.length ?? 0);
  const shownTitle =
    title ?? (preview?.title || reading?.file.name.replace(/\.\w{2,4}$/, "") || "");
  const save = async () => {
    const set = { title: shownTitle, tags: preview?.tags, questions: preview?.questions };
    setBusy(true);
    await (dropped ? addSet(set).then((added) => play(added.id), complain) : create(set));
    setBusy(false);
  };
  const choose = (choice: TableChoice) =>
    reading &&
    read({
      file: reading.file,
      pasted: reading.pasted,
      chosen: [...reading.chosen.filter(({ table }) => table !== choice.table), choice],
    });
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
        <div className="field">
          <label htmlFor={id}>{t("import.paste")}</label>
          <textarea
            id={id}
            rows={6}
            dir="auto"
            wrap="off"
            placeholder={t("import.pasteHint")}
            value={pasted}
            onChange={({ target }) => {
              setPasted(target.value);
              setEdited(Boolean(reading));
            }}
          />
          <div className="actions">
            <button type="button" className="button" disabled={!pasted.trim()} onClick={readPasted}>
              {t("import.read")}
            </button>
          </div>
        </div>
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
        <Link className="button" to={dropped ? "/teacher/lesson/questions" : "/teacher/library"}>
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
