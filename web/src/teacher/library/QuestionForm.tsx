import { ImagePlus, X } from "lucide-react";
import { type ClipboardEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import { longestChoice } from "../../api/limits.ts";
import type { Illustration, Phrase, Question, QuestionKind } from "../../api/protocol.ts";
import { kinds } from "../../ui/kinds.ts";
import { hasMaths } from "../../ui/maths.ts";
import { Picture } from "../../ui/Prose.tsx";
import { reword } from "../../ui/server/reword.ts";
import { shrink } from "../data/pictures.ts";
import { Unreadable } from "../data/unreadable.ts";
import { Cards } from "../parts/Cards.tsx";
import { explain, Notice } from "../parts/Failure.tsx";
import { Field } from "../parts/Field.tsx";
import { QuestionSummary } from "../parts/QuestionList.tsx";
import { Switch } from "../parts/Switch.tsx";
import { useToast } from "../parts/Toaster.tsx";
import { Fields } from "./Fields.tsx";
import { TryAnswer } from "./TryAnswer.tsx";
import { answersFor, asWritten, isSame, isTyped, type Wording, wordingOf } from "./wording.ts";

type Setting = "tolerance" | "ignoreAccents" | "matchCase" | "keepOrder";

/** The settings that only some kinds of question have. */
const settings: Record<QuestionKind, Setting[]> = {
  choice: ["keepOrder"],
  multi: ["keepOrder"],
  "true-false": [],
  text: ["ignoreAccents", "matchCase"],
  number: ["tolerance"],
};

// Enough for a projector, and quick on poor Wi-Fi.
const longestSide = 1024;

interface Props {
  question: Question;
  fault?: Phrase;
  change: (question: Question) => void;
}

interface PartProps {
  wording: Wording;
  edit: (fields: Partial<Wording>) => void;
}

function KindSettings({ wording, edit }: PartProps) {
  const { t } = useTranslation("library");
  const has = (setting: Setting) => settings[wording.kind].includes(setting);
  return (
    <>
      {" "}
      {has("tolerance") && (
        <Field
          label={t("form.tolerance")}
          hint={t("form.toleranceHint")}
          value={wording.tolerance ?? ""}
          onChange={(tolerance) => edit({ tolerance })}
        />
      )}
      {has("ignoreAccents") && (
        <Switch
          label={t("form.accents")}
          on={wording.ignoreAccents ?? false}
          onChange={(ignoreAccents) => edit({ ignoreAccents })}
        />
      )}
      {has("matchCase") && (
        <Switch
          label={t("form.matchCase")}
          hint={t("form.matchCaseHint")}
          on={wording.matchCase ?? false}
          onChange={(matchCase) => edit({ matchCase })}
        />
      )}
      {has("keepOrder") && (
        <Switch
          label={t("form.keepOrder")}
          hint={t("form.keepOrderHint")}
          on={wording.keepOrder ?? false}
          onChange={(keepOrder) => edit({ keepOrder })}
        />
      )}
    </>
  );
}

async function upload(file: File): Promise<Illustration> {
  const { id } = await api("POST /pictures", { body: await shrink(file, longestSide) });
  return { id, alt: "" };
}

export function QuestionForm({ question, fault, change }: Props) {
  const { t } = useTranslation("library");
  const toast = useToast();
  const [own, setOwn] = useState(() => wordingOf(question));
  // Another tab may have changed it.
  const wording = isSame(asWritten(own), question) ? own : wordingOf(question);
  const { kind, picture } = wording;
  // A picture arrives later, and must not undo what was typed meanwhile.
  const latest = useRef(wording);
  latest.current = wording;
  const edit = (fields: Partial<Wording>) => {
    const next = { ...latest.current, ...fields };
    setOwn(next);
    change(asWritten(next));
  };

  const setKind = (next: QuestionKind) => {
    const { answers } = wording;
    const kept = answersFor(next, kinds[kind].fixed ? [] : answers);
    const lost = answers.some(({ text }) => text && !kept.some((each) => each.text === text));
    if (lost && !kinds[kind].fixed) {
      toast({ text: t("form.dropped"), undo: () => edit({ kind, answers }) });
    }
    edit({ kind: next, answers: kept });
  };
  const addPicture = async (file: File | undefined) => {
    if (!file) return;
    try {
      edit({ picture: await upload(file) });
    } catch (error) {
      const text = error instanceof Unreadable ? t(`ai:unreadable.${error.why}`) : explain(error);
      toast({ text, bad: true });
    }
  };
  // Text copied from an office program comes with a picture of itself.
  const paste = ({ clipboardData }: ClipboardEvent) =>
    clipboardData.getData("text") || addPicture(clipboardData.files[0]);
  const removePicture = () => {
    edit({ picture: undefined });
    toast({ text: t("form.pictureRemoved"), undo: () => edit({ picture }) });
  };
  return (
    <div className="stack editor" onPaste={paste}>
      <Cards
        small
        hideLegend
        legend={t("form.kind")}
        value={kind}
        onChange={setKind}
        cards={(Object.keys(kinds) as QuestionKind[]).map((value) => ({
          value,
          title: t(`teacher:kind.${value}`),
        }))}
      />
      <Fields wording={wording} change={edit} />
      <KindSettings wording={wording} edit={edit} />
      {isTyped(kind) && <TryAnswer question={question} />}
      {picture ? (
        <div className="picture-field">
          <Picture picture={picture} />
          <Field
            label={t("form.alt")}
            hint={t("form.altHint")}
            maxLength={longestChoice}
            value={picture.alt}
            onChange={(alt) => edit({ picture: { ...picture, alt } })}
          />
          <button
            type="button"
            className="button plain"
            aria-label={t("form.removePicture")}
            onClick={removePicture}
          >
            <X />
          </button>
        </div>
      ) : (
        <div className="actions">
          <label className="button small file">
            <ImagePlus />
            {t("form.addPicture")}
            <input
              type="file"
              accept="image/*"
              className="visually-hidden"
              onChange={({ target }) => addPicture(target.files?.[0])}
            />
          </label>
          <p className="hint">{t("form.mathsHint")}</p>
        </div>
      )}
      {[question.text, question.explanation, ...question.choices].some(hasMaths) && (
        <section className="maths-preview" aria-label={t("form.preview")}>
          <QuestionSummary question={{ ...question, picture: undefined }} />
        </section>
      )}
      {fault && <Notice>{t("form.fault", { fault: reword(fault) })}</Notice>}
    </div>
  );
}
