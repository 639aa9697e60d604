import { type ClipboardEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Phrase, Question, QuestionKind } from "../../api/protocol.ts";
import { kinds } from "../../ui/kinds.ts";
import { hasMaths } from "../../ui/maths.ts";
import { reword } from "../../ui/server/reword.ts";
import { Cards } from "../parts/Cards.tsx";
import { Notice } from "../parts/Failure.tsx";
import { QuestionSummary } from "../parts/QuestionList.tsx";
import { useToast } from "../parts/Toaster.tsx";
import { KindSettings } from "./editor/KindSettings.tsx";
import { PictureField } from "./editor/PictureField.tsx";
import { usePictures } from "./editor/usePictures.ts";
import { Fields } from "./Fields.tsx";
import { TryAnswer } from "./TryAnswer.tsx";
import {
  answersFor,
  asWritten,
  isInParts,
  isSame,
  isTyped,
  type Wording,
  wordingOf,
} from "./wording.ts";

interface Props {
  question: Question;
  fault?: Phrase;
  change: (question: Question) => void;
}

export function QuestionForm({ question, fault, change }: Props) {
  const { t } = useTranslation("library");
  const toast = useToast();
  const store = usePictures("question");
  const [own, setOwn] = useState(() => wordingOf(question));
  // Another tab may have changed it.
  const wording = isSame(asWritten(own), question) ? own : wordingOf(question);
  const { kind } = wording;
  // A picture or a sound arrives later, and must not undo what was typed meanwhile.
  const latest = useRef(wording);
  latest.current = wording;
  const edit = (fields: Partial<Wording>) => {
    const next = { ...latest.current, ...fields };
    setOwn(next);
    change(asWritten(next));
  };

  const setKind = (next: QuestionKind) => {
    const { answers } = wording;
    // Every part is right, which says nothing of what is right in a question of another sort.
    const unmarked = isInParts(kind) && !isInParts(next);
    const had = unmarked ? answers.map((each) => ({ ...each, right: false })) : answers;
    const kept = answersFor(next, kinds[kind].fixed ? [] : had);
    const lost = answers.some(({ text }) => text && !kept.some((each) => each.text === text));
    if (lost && !kinds[kind].fixed) {
      toast({ text: t("form.dropped"), undo: () => edit({ kind, answers }) });
    }
    const usual = t("editor:listen.text");
    const text = wording.text === usual ? "" : wording.text;
    edit({ kind: next, answers: kept, text: text || (next === "listen" ? usual : "") });
  };
  const addPicture = async (file: File | undefined) => {
    const id = file && (await store(file));
    if (id) edit({ picture: { id, alt: "" } });
  };
  // Text copied from an office program comes with a picture of itself.
  const paste = ({ clipboardData }: ClipboardEvent) =>
    clipboardData.getData("text") || addPicture(clipboardData.files[0]);
  const picture = <PictureField wording={wording} change={edit} add={addPicture} />;
  const { text, explanation, choices, prompts = [] } = question;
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
      <Fields
        wording={wording}
        change={edit}
        settings={<KindSettings wording={wording} change={edit} />}
      >
        {[text, explanation, ...choices, ...prompts].some(hasMaths) && (
          <section className="maths-preview" aria-label={t("form.preview")}>
            <QuestionSummary question={{ ...question, picture: undefined }} />
          </section>
        )}
        {kind === "label" && picture}
      </Fields>
      {isTyped(kind) && <TryAnswer question={question} />}
      {kind !== "label" && picture}
      {fault && <Notice>{t("form.fault", { fault: reword(fault) })}</Notice>}
    </div>
  );
}
