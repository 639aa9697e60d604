import { Sparkles } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { mostWritten } from "../../../api/limits.ts";
import { bestOf, languages } from "../../../ui/language.ts";
import { useStore } from "../../data/store.ts";
import { useLesson } from "../../data/useLesson.ts";
import { Disclosure } from "../../parts/Disclosure.tsx";
import { explain, Notice } from "../../parts/Failure.tsx";
import { Field } from "../../parts/Field.tsx";
import { MaterialField } from "../material/MaterialField.tsx";
import { Whereabouts } from "../models/Offer.tsx";
import type { Models } from "../models/useModels.ts";
import { looksStore } from "../objects/looks.ts";
import { ObjectsField } from "../objects/ObjectsField.tsx";
import { TopicFields } from "../Topic.tsx";
import { share } from "./desk.ts";
import { deskStore, formStore, materialStore } from "./stores.ts";
import { chosenItems, readyWriter, writeQuestions } from "./writing.ts";

export function WriteForm({ models }: { models: Models }) {
  const lesson = useLesson().id;
  const { t, i18n } = useTranslation("ai");
  const [{ count, language, item }] = useStore(formStore);
  const [{ material }] = useStore(materialStore);
  const [{ ticked }] = useStore(looksStore);
  const [{ drafts, runs }] = useStore(deskStore);
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const items = chosenItems(item, ticked);
  const shares = share(Number(count), items);
  const total = shares.reduce((sum, each) => sum + each.count, 0);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    setRefusal(undefined);
    setStarting(true);
    await writeQuestions(lesson).catch((error) => setRefusal(explain(error)));
    setStarting(false);
  };
  // What a closed part holds still shapes the questions, so its heading says what that is.
  const summary = (label: string, held: string[]) => (
    <span className="chips">
      {label}
      {held.map((each) => (
        <span key={each} className="chip right">
          <bdi>{each}</bdi>
        </span>
      ))}
    </span>
  );
  const opening = material.trim().slice(0, 40);
  const runsHere = models.has("language") && !models.list.data?.endpoint;
  return (
    <form className="panel stack" onSubmit={submit} onFocus={runsHere ? readyWriter : undefined}>
      <div className="write-fields">
        <TopicFields />
        <Field
          label={t("write.count")}
          type="number"
          required
          min={1}
          max={mostWritten}
          value={count}
          onChange={(count) => formStore.change({ count })}
        />
        <Field
          label={t("write.language")}
          placeholder={opening ? t("write.asMaterial") : languages[bestOf([i18n.language])]}
          value={language}
          onChange={(language) => formStore.change({ language })}
        />
      </div>
      <Disclosure summary={summary(t("material.heading"), opening ? [`${opening}…`] : [])}>
        <MaterialField />
      </Disclosure>
      <Disclosure
        summary={summary(
          t("objects.heading"),
          items.length > 0 ? shares.map((each) => t("objects.share", each)) : [],
        )}
      >
        <ObjectsField models={models} />
      </Disclosure>
      {refusal && <Notice bad>{refusal}</Notice>}
      <div className="actions">
        <button
          type="submit"
          className={drafts.length > 0 ? "button" : "button primary"}
          disabled={starting || runs.length > 0 || !models.has("language")}
        >
          <Sparkles />
          {t(drafts.length > 0 ? "write.more" : "write.start", { count: total })}
        </button>
        <Whereabouts models={models} />
      </div>
    </form>
  );
}
